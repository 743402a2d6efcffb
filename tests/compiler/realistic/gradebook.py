# my first gradebook program
students = {}
SUBJECTS = ["Math", "English", "Science"]

def addStudent(name, grades=[]):
    if name in students.keys():
        print("Student " + name + " already exists!!")
        return False
    else:
        students[name] = grades
        return True

def average(list):
    sum = 0
    for i in range(0, len(list)):
        sum = sum + list[i]
    return sum / len(list)

def letter(avg):
    if avg >= 90:
        return "A"
    elif avg >= 80 and avg < 90:
        return "B"
    elif 70 <= avg < 80:
        return "C"
    elif avg >= 60:
        return "D"

addStudent("Alice", [92, 88.5, 95])
addStudent("bob", [70, 65, 80])
addStudent("Carla")
addStudent("Dan")
addStudent("Alice")
addStudent("Émile", [40, 55, 61])
students["Carla"].append(100)
print(students)

print("=" * 40)
print("REPORT CARD".center(40, "*"))
count = 0
for name in students:
    count += 1
    avg = average(students[name])
    print(str(count) + ".", name.capitalize().ljust(8), round(avg, 1), letter(avg), sep="\t")

best = None
bestScore = -1
for name, grades in students.items():
    if average(grades) > bestScore:
        best = name
        bestScore = average(grades)
print("The best student is", best, "with", bestScore)

for typed in ["42", " 7 ", "3.5", "abc", "", "-1"]:
    try:
        number = int(typed)
        if number < 0:
            raise ValueError("grades cant be negative")
        print("ok", number, type(number))
    except ValueError as e:
        print("Oops:", e)
    finally:
        count -= 1

for attempt in [lambda: average([]), lambda: students["Zed"], lambda: SUBJECTS[3], lambda: "Age: " + 12]:
    try:
        attempt()
    except Exception as error:
        print(type(error), error)

# bubble sort
numbers = [64, 34, 25, 12, 22, 11, 90]
swapped = True
while swapped == True:
    swapped = False
    for i in range(len(numbers) - 1):
        if numbers[i] > numbers[i + 1]:
            temp = numbers[i]
            numbers[i] = numbers[i + 1]
            numbers[i + 1] = temp
            swapped = True
print(numbers, numbers.sort(), numbers[::-1])

table = [[0] * 3] * 2
table[0][0] = 5
print(table)
for row in range(1, 4):
    for col in range(1, 4):
        print("%4d" % (row * col), end="")
    print()

for thing in [1, 2.0, "3", [4], (5,), {6}, {7: 8}, None, True, 9j, range(3), zip(), map(str, []), iter([]), len]:
    print(type(thing))
print([m for m in dir(numbers) if not m.startswith("_")])
print(0.1 + 0.2 == 0.3, 7 / 2, 7 // 2, 2**0.5, int(7.9), "5" * 2)
