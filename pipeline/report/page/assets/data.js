// The pack, as page/data.py writes it.

/** The data, with its columns turned into rows. What is unknown or empty becomes undefined. */
function readData() {
  const { columns, ...rest } = JSON.parse(document.getElementById("data").textContent);
  const rows = columns.id.map(() => ({}));
  for (const [name, values] of Object.entries(columns)) {
    values.forEach((value, index) => {
      rows[index][name] = value === null || value.length === 0 ? undefined : value;
    });
  }
  return { rows, ...rest };
}
