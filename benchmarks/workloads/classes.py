"""Move money between accounts: classes, inheritance, properties and method calls."""


class Entry:
    def __init__(self, kind, amount):
        self.kind = kind
        self.amount = amount


class Account:
    def __init__(self, owner, balance=0):
        self.owner = owner
        self.balance = balance
        self.history = []

    @property
    def available(self):
        return self.balance + self.credit()

    def credit(self):
        return 0

    def fee(self, amount):
        return 0

    def deposit(self, amount):
        self.balance += amount
        self.history.append(Entry("in", amount))

    def withdraw(self, amount):
        cost = amount + self.fee(amount)
        if cost > self.available:
            return False
        self.balance -= cost
        self.history.append(Entry("out", cost))
        return True


class Checking(Account):
    def __init__(self, owner, balance, overdraft):
        super().__init__(owner, balance)
        self.overdraft = overdraft

    def credit(self):
        return self.overdraft

    def fee(self, amount):
        return 1 if amount < 50 else 2


class Savings(Account):
    def deposit(self, amount):
        super().deposit(amount + amount // 50)


class Bank:
    def __init__(self):
        self.accounts = []
        self.refused = 0

    def open(self, account):
        self.accounts.append(account)

    def transfer(self, source, target, amount):
        if self.accounts[source].withdraw(amount):
            self.accounts[target].deposit(amount)
        else:
            self.refused += 1


def main():
    bank = Bank()
    for i in range(50):
        bank.open(Checking(f"checking {i}", 500, overdraft=200))
        bank.open(Savings(f"savings {i}", balance=800))
    seed = 11
    for _ in range(30_000):
        seed = seed * 48271 % 2147483647
        bank.transfer(seed % 100, seed // 100 % 100, seed % 97 + 1)
    total = sum(account.balance for account in bank.accounts)
    spent = sum(entry.amount for entry in bank.accounts[0].history if entry.kind == "out")
    return f"{total} {spent} {bank.refused}"
