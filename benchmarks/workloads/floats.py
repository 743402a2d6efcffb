"""Float maths: great-circle distances, their spread, and a line fitted by gradient descent."""

import math

EARTH_RADIUS_KM = 6371.0


def distance(start, end):
    lat1, lon1 = start
    lat2, lon2 = end
    a = math.sin((lat2 - lat1) / 2) ** 2 + math.cos(lat1) * math.cos(lat2) * math.sin((lon2 - lon1) / 2) ** 2
    return 2 * EARTH_RADIUS_KM * math.asin(math.sqrt(a))


def deviation(values):
    mean = sum(values) / len(values)
    return math.sqrt(sum((value - mean) ** 2 for value in values) / len(values))


def fit_line(xs, ys, steps):
    slope = 0.0
    intercept = 0.0
    for _ in range(steps):
        slope_gradient = 0.0
        intercept_gradient = 0.0
        for i in range(len(xs)):
            error = slope * xs[i] + intercept - ys[i]
            slope_gradient += error * xs[i]
            intercept_gradient += error
        slope -= 0.5 * slope_gradient / len(xs)
        intercept -= 0.5 * intercept_gradient / len(xs)
    return slope, intercept


def main():
    places = [(math.radians(i * 7.3 % 120 - 60), math.radians(i * 11.9 % 170)) for i in range(120)]
    distances = [distance(start, end) for start in places for end in places]
    xs = [i / 500 for i in range(500)]
    ys = [3.5 * x + 1.25 + math.sin(40 * x) / 10 for x in xs]
    slope, intercept = fit_line(xs, ys, 200)
    return f"{round(deviation(distances))} {round(slope * 1000)} {round(intercept * 1000)}"
