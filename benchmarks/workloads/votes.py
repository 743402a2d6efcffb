"""Tally 10,000 votes in dicts, and sort."""


def make_votes(count):
    seed = 7
    votes = []
    for _ in range(count):
        seed = seed * 48271 % 2147483647
        votes.append({"user": f"user{seed % 3001}", "video": f"video{seed % 499}", "stars": seed % 5 + 1})
    return votes


def main():
    totals = {}
    counts = {}
    activity = {}
    for vote in make_votes(10_000):
        video = vote["video"]
        totals[video] = totals.get(video, 0) + vote["stars"]
        counts[video] = counts.get(video, 0) + 1
        if vote["user"] not in activity:
            activity[vote["user"]] = []
        activity[vote["user"]].append(video)

    ranking = sorted(totals.items(), key=lambda item: item[1], reverse=True)
    regulars = sorted([user for user, videos in activity.items() if len(videos) >= 5])
    winner, stars = ranking[0]
    return f"{winner} {stars}/{counts[winner]} {ranking[-1][1]} {len(regulars)} {regulars[0]}"
