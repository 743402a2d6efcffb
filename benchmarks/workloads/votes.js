function makeVotes(count) {
  let seed = 7;
  const votes = [];
  for (let i = 0; i < count; i++) {
    seed = (seed * 48271) % 2147483647;
    votes.push({ user: `user${seed % 3001}`, video: `video${seed % 499}`, stars: (seed % 5) + 1 });
  }
  return votes;
}

function main() {
  const totals = new Map();
  const counts = new Map();
  const activity = new Map();
  for (const { user, video, stars } of makeVotes(10000)) {
    totals.set(video, (totals.get(video) || 0) + stars);
    counts.set(video, (counts.get(video) || 0) + 1);
    if (!activity.has(user)) activity.set(user, []);
    activity.get(user).push(video);
  }

  const ranking = [...totals].sort((a, b) => b[1] - a[1]);
  const regulars = [...activity.keys()].filter((user) => activity.get(user).length >= 5).sort();
  const [winner, stars] = ranking[0];
  return `${winner} ${stars}/${counts.get(winner)} ${ranking[ranking.length - 1][1]} ${regulars.length} ${regulars[0]}`;
}
