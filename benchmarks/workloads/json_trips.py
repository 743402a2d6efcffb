"""Send orders through JSON and back, changing them on the way."""

import json


def make_order(number):
    return {
        "id": number,
        "customer": {"name": f"Customer {number}", "email": f"c{number}@example.com", "member": number % 3 == 0},
        "items": [{"sku": f"sku-{number % 40 + i}", "quantity": i + 1, "price": 2.25 + i} for i in range(4)],
        "note": 'Ring twice, ask for "Sam"',
        "coupon": None,
        "version": 0,
    }


def main():
    units = 0
    members = 0
    versions = 0
    for number in range(300):
        text = json.dumps(make_order(number))
        for _ in range(3):
            order = json.loads(text)
            order["version"] += 1
            order["items"][0]["quantity"] += number % 4
            text = json.dumps(order)
        order = json.loads(text)
        units += sum(item["quantity"] for item in order["items"])
        versions += order["version"]
        if order["customer"]["member"]:
            members += 1
    return f"{units} {members} {versions}"
