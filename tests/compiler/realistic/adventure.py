import random
import textwrap
from collections import Counter, namedtuple
from enum import Enum, Flag, IntEnum, auto

Item = namedtuple("Item", "name weight damage", defaults=(0,))


class Direction(Enum):
    NORTH = 0, -1
    SOUTH = 0, 1
    EAST = 1, 0
    WEST = -1, 0

    @property
    def opposite(self):
        return Direction(tuple(-n for n in self.value))

    @classmethod
    def _missing_(cls, value):
        return next((d for d in cls if d.name[0].lower() == value), None)


class Effect(Flag):
    NONE = 0
    POISONED = auto()
    BLESSED = auto()


Rank = IntEnum("Rank", "NOVICE FIGHTER HERO")


class Entity:
    population = 0

    def __init__(self, name, hp=10, **extra):
        super().__init__(**extra)
        Entity.population += 1
        self.name, self._hp, self.effects = name, hp, Effect.NONE

    @property
    def hp(self):
        return self._hp

    @hp.setter
    def hp(self, value):
        self._hp = max(0, value)

    def __bool__(self):
        return self.hp > 0

    def __str__(self):
        return f"{self.name:<8}[{'#' * self.hp:-<20}]"

    def attack(self, target):
        target.hp -= (hit := random.randint(1, 3))
        return [f"{self.name} hits {target.name} for {hit}"]


class Venomous:
    def attack(self, target):
        target.effects |= Effect.POISONED
        return super().attack(target) + ["it stings"]


class Armed:
    def __init__(self, *, items=(), **extra):
        super().__init__(**extra)
        self.bag = Counter(items)

    def attack(self, target):
        weapon = max(self.bag, key=lambda item: item.damage)
        target.hp -= weapon.damage
        return [*super().attack(target), f"the {weapon.name} adds {weapon.damage}"]


class Spider(Venomous, Entity):
    pass


class Player(Armed, Entity):
    rank = Rank.NOVICE
    position = (0, 0)


random.seed("dungeon")
hero = Player(name="Ada", hp=20, items=[Item("sword", 3.5, 2), Item("apple", 0.2), Item("apple", 0.2)])
monsters = {(0, -1): Spider("Shelob", 9), (1, -1): Entity("Rat", 3)}
for key in "nxes":
    try:
        way = Direction(key)
    except ValueError as error:
        print(error)
        continue
    hero.position = tuple(a + b for a, b in zip(hero.position, way.value))
    print(f"You go {way.name.lower()} to {hero.position}; behind you is {way.opposite!r}.")
    foe = monsters.pop(hero.position, None)
    while foe and hero:
        story = hero.attack(foe) + (foe.attack(hero) if foe else [f"{foe.name} dies"])
        print(textwrap.fill("; ".join(story).capitalize() + ".", 44, initial_indent="> ", subsequent_indent="  "))
    else:
        if foe is not None:
            hero.rank = Rank(hero.rank + 1)
            hero.effects ^= Effect.BLESSED
    print(hero, hero.effects, hero.rank, repr(Player.rank))
print(hero.bag, sum(item.weight for item in hero.bag.elements()), Entity.population, [c.__name__ for c in Player.__mro__])
