/** Calls the GM's routes for the campaign of a printed link, as tests and benchmarks do. */
export function gmRoutes(link) {
  const { origin, pathname, hash } = new URL(link);
  const headers = {
    authorization: `Bearer ${hash.replace("#key=", "")}`,
    "content-type": "application/json",
  };
  return async (rest, body) => {
    const address = origin + pathname.replace("/campaign/", "/api/campaigns/") + rest;
    const request =
      body === undefined ? { headers } : { method: "POST", headers, body: JSON.stringify(body) };
    return (await fetch(address, request)).json();
  };
}
