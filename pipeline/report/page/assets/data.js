// The pack, as page/data.py writes it.

/** The data, with its columns turned into rows. A row leaves out what is unknown or empty. */
function readData() {
  const { columns, ...rest } = JSON.parse(document.getElementById("data").textContent);
  const rows = columns.id.map(() => ({}));
  for (const [name, values] of Object.entries(columns)) {
    values.forEach((value, index) => {
      if (value !== null && value.length !== 0) rows[index][name] = value;
    });
  }
  return { rows, ...rest };
}
