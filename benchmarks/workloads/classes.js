class Entry {
  constructor(kind, amount) {
    this.kind = kind;
    this.amount = amount;
  }
}

class Account {
  constructor(owner, balance = 0) {
    this.owner = owner;
    this.balance = balance;
    this.history = [];
  }

  get available() {
    return this.balance + this.credit();
  }

  credit() {
    return 0;
  }

  fee(amount) {
    return 0;
  }

  deposit(amount) {
    this.balance += amount;
    this.history.push(new Entry("in", amount));
  }

  withdraw(amount) {
    const cost = amount + this.fee(amount);
    if (cost > this.available) return false;
    this.balance -= cost;
    this.history.push(new Entry("out", cost));
    return true;
  }
}

class Checking extends Account {
  constructor(owner, balance, overdraft) {
    super(owner, balance);
    this.overdraft = overdraft;
  }

  credit() {
    return this.overdraft;
  }

  fee(amount) {
    return amount < 50 ? 1 : 2;
  }
}

class Savings extends Account {
  deposit(amount) {
    super.deposit(amount + Math.floor(amount / 50));
  }
}

class Bank {
  constructor() {
    this.accounts = [];
    this.refused = 0;
  }

  open(account) {
    this.accounts.push(account);
  }

  transfer(source, target, amount) {
    if (this.accounts[source].withdraw(amount)) this.accounts[target].deposit(amount);
    else this.refused += 1;
  }
}

function main() {
  const bank = new Bank();
  for (let i = 0; i < 50; i++) {
    bank.open(new Checking(`checking ${i}`, 500, 200));
    bank.open(new Savings(`savings ${i}`, 800));
  }
  let seed = 11;
  for (let i = 0; i < 30000; i++) {
    seed = (seed * 48271) % 2147483647;
    bank.transfer(seed % 100, Math.floor(seed / 100) % 100, (seed % 97) + 1);
  }
  const total = bank.accounts.reduce((sum, account) => sum + account.balance, 0);
  const spent = bank.accounts[0].history.filter((entry) => entry.kind === "out").reduce((sum, entry) => sum + entry.amount, 0);
  return `${total} ${spent} ${bank.refused}`;
}
