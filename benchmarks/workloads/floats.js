const EARTH_RADIUS_KM = 6371;

const radians = (degrees) => (degrees * Math.PI) / 180;

function distance(start, end) {
  const a = Math.sin((end.lat - start.lat) / 2) ** 2 + Math.cos(start.lat) * Math.cos(end.lat) * Math.sin((end.lon - start.lon) / 2) ** 2;
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(a));
}

function deviation(values) {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
}

function fitLine(xs, ys, steps) {
  let slope = 0;
  let intercept = 0;
  for (let step = 0; step < steps; step++) {
    let slopeGradient = 0;
    let interceptGradient = 0;
    for (let i = 0; i < xs.length; i++) {
      const error = slope * xs[i] + intercept - ys[i];
      slopeGradient += error * xs[i];
      interceptGradient += error;
    }
    slope -= (0.5 * slopeGradient) / xs.length;
    intercept -= (0.5 * interceptGradient) / xs.length;
  }
  return { slope, intercept };
}

function main() {
  const places = Array.from({ length: 120 }, (_, i) => ({ lat: radians(((i * 7.3) % 120) - 60), lon: radians((i * 11.9) % 170) }));
  const distances = [];
  for (const start of places) for (const end of places) distances.push(distance(start, end));
  const xs = Array.from({ length: 500 }, (_, i) => i / 500);
  const ys = xs.map((x) => 3.5 * x + 1.25 + Math.sin(40 * x) / 10);
  const { slope, intercept } = fitLine(xs, ys, 200);
  return `${Math.round(deviation(distances))} ${Math.round(slope * 1000)} ${Math.round(intercept * 1000)}`;
}
