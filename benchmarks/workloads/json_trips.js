function makeOrder(number) {
  return {
    id: number,
    customer: { name: `Customer ${number}`, email: `c${number}@example.com`, member: number % 3 === 0 },
    items: Array.from({ length: 4 }, (_, i) => ({ sku: `sku-${(number % 40) + i}`, quantity: i + 1, price: 2.25 + i })),
    note: 'Ring twice, ask for "Sam"',
    coupon: null,
    version: 0,
  };
}

function main() {
  let units = 0;
  let members = 0;
  let versions = 0;
  for (let number = 0; number < 300; number++) {
    let text = JSON.stringify(makeOrder(number));
    for (let trip = 0; trip < 3; trip++) {
      const order = JSON.parse(text);
      order.version += 1;
      order.items[0].quantity += number % 4;
      text = JSON.stringify(order);
    }
    const order = JSON.parse(text);
    units += order.items.reduce((sum, item) => sum + item.quantity, 0);
    versions += order.version;
    if (order.customer.member) members += 1;
  }
  return `${units} ${members} ${versions}`;
}
