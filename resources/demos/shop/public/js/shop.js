// Everything here is optional: the forms also work without scripts.

for (const field of document.querySelectorAll('[data-autosubmit]')) {
  field.addEventListener('change', () => field.form.requestSubmit());
}

const searchBox = document.querySelector('#search');
const suggestions = document.querySelector('#suggestions');
let timer;
let inFlight;

async function suggest() {
  inFlight?.abort();
  const query = searchBox.value.trim();
  if (query.length < 2) return suggestions.replaceChildren();

  inFlight = new AbortController();
  try {
    const response = await fetch(
      `/api/suggest?q=${encodeURIComponent(query)}`,
      {
        signal: inFlight.signal,
      },
    );
    if (!response.ok) return;
    const products = await response.json();
    suggestions.replaceChildren(
      ...products.map((product) => new Option(product.name)),
    );
  } catch (error) {
    if (error.name !== 'AbortError') suggestions.replaceChildren();
  }
}

searchBox?.addEventListener('input', () => {
  clearTimeout(timer);
  timer = setTimeout(suggest, 200);
});
