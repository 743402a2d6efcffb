// CPython's own hashes of tuples and frozen sets. They are slow, so only a program that can show one gets them.

function wrapped64(value) {
  return BigInt.asUintN(64, value);
}

function signedHash(value) {
  return fromBigInt(BigInt.asIntN(64, value));
}

// The xxHash64 round, over the items' hashes.
function exactTupleHash(items) {
  const [first, second, fifth] = ["11400714785074694791", "14029467366897019727", "2870177450012600261"].map(BigInt);
  let state = fifth;
  for (const item of items) {
    state = wrapped64(state + BigInt(hash(item)) * second);
    state = wrapped64(((state << BigInt(31)) | (state >> BigInt(33))) * first);
  }
  return signedHash(state + (BigInt(items.length) ^ fifth ^ BigInt(3527539)));
}

function exactSetHash(items) {
  let state = BigInt(items.length + 1) * BigInt(1927868237);
  for (const item of items) {
    const code = BigInt(hash(item));
    state = wrapped64(state ^ ((code ^ BigInt(89869747) ^ (code << BigInt(16))) * BigInt(3644798167)));
  }
  state ^= (state >> BigInt(11)) ^ (state >> BigInt(25));
  return signedHash(state * BigInt(69069) + BigInt(907133923));
}
