print(type([].append))
