import csv
import io
import json
import re
import statistics as stats
import unicodedata
from collections import Counter, defaultdict
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from difflib import get_close_matches
from itertools import accumulate, groupby
from operator import itemgetter
from pprint import pprint

RAW = '''\
Order ID,Date,Customer Name,City,Amount,Qty
1001,2024-01-05,"Müller, Jörg",berlin,"$1,200.50",3
1002,05/02/2024,José  Álvarez,Madird,89.99,1
1003,2024-02-29,ANNA SMITH ,London,N/A,2
1004,"March 3, 2024",anna smith,Londn,(45.00),1
1005,2024-03-15,"Li ""Lee"" Wei",Berlin,310,
1002,05/02/2024,José  Álvarez,Madird,89.99,1
1006,2024-31-01,Zoë Ng,Paris,15.5,4
1007,2024-03-30,Zoë Ng,paris,1e3,10
'''
CITIES = ["Berlin", "Madrid", "London", "Paris"]


def snake(header):
    return re.sub(r"\W+", "_", header.strip()).lower()


def slug(text):
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[a-z0-9]+", plain.casefold()))


def parse_date(text):
    for fmt in ("%Y-%m-%d", "%d/%m/%Y", "%B %d, %Y"):
        try:
            return datetime.strptime(text, fmt).date()
        except ValueError:
            continue
    raise ValueError(f"unrecognised date {text!r}")


def parse_money(text):
    sign = -1 if text.startswith("(") else 1
    try:
        return sign * Decimal(text.translate(str.maketrans("", "", "$,()"))).quantize(Decimal("0.01"), ROUND_HALF_UP)
    except InvalidOperation:
        return None


reader = csv.DictReader(io.StringIO(RAW))
reader.fieldnames = [snake(h) for h in reader.fieldnames]
rows, rejected, seen = [], [], set()
for raw in reader:
    if (key := tuple(raw.values())) in seen:
        rejected.append((reader.line_num, "duplicate"))
        continue
    seen.add(key)
    try:
        rows.append({
            "id": int(raw["order_id"]),
            "date": parse_date(raw["date"]),
            "customer": slug(raw["customer_name"]),
            "city": next(iter(get_close_matches(raw["city"].title(), CITIES, n=1)), "?"),
            "amount": parse_money(raw["amount"]),
            "qty": int(raw["qty"] or 0),
        })
    except ValueError as exc:
        rejected.append((reader.line_num, str(exc)))

pprint(rows[:2])
pprint(rejected, width=40)
priced = sorted((r for r in rows if r["amount"] is not None), key=itemgetter("date"))
for month, group in groupby(priced, key=lambda r: r["date"].strftime("%b %Y")):
    amounts = [r["amount"] for r in group]
    print(f"{month:<10}{len(amounts):>3}{sum(amounts):>12,.2f}{stats.mean(amounts):>12.3f}")

pivot = defaultdict(lambda: defaultdict(Decimal))
for r in priced:
    pivot[r["city"]][f"W{r['date'].isocalendar().week:02}"] += r["amount"]
print(json.dumps(pivot, default=str, indent=1, sort_keys=True))

values = [float(r["amount"]) for r in priced]
print(stats.median(values), round(stats.stdev(values), 4), stats.quantiles(values, n=4))
print(*accumulate(r["amount"] for r in priced), sep=" -> ")
gaps = [b["date"] - a["date"] for a, b in zip(priced, priced[1:])]
print(max(gaps), sum(gaps, timedelta()) / len(gaps))
for name, n in Counter(r["customer"] for r in rows).most_common(3):
    print(f"{name:.<20}{'█' * n} {n / len(rows):.1%}")

out = io.StringIO()
writer = csv.DictWriter(out, ["id", "date", "amount"], extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
writer.writeheader()
writer.writerows(rows)
print(out.getvalue().splitlines())
