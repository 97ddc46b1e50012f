// What this browser has already given an alert for. IndexedDB's transactions let only one tab find it new.

/** @typedef {{ key: string, title: string, team: string, url: string }} Alert */
/** @typedef {{ as_of: number, alerts: Alert[] }} Report */

const STORE = "alerted";

/** @type {Promise<IDBDatabase> | undefined} */
let database;

/**
 * @param {string} means by which the alerts are given; each has its own record
 * @param {Report} report all that needs the operator now
 * @returns {Promise<Alert[]>} those that were not in the report before it. In the very first, none
 */
export async function takeNew(means, { as_of, alerts }) {
  const store = await openStore();
  const last = await resultOf(store.get(means));
  if (last && last.as_of >= as_of) return []; // another tab has had a later report
  store.put({ as_of, keys: alerts.map(({ key }) => key) }, means);
  const known = new Set(last?.keys);
  return last ? alerts.filter(({ key }) => !known.has(key)) : [];
}

/** @param {string} means */
export async function startAfresh(means) {
  await resultOf((await openStore()).delete(means));
}

async function openStore() {
  if (!database) {
    const opening = indexedDB.open("handoff:inbox");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = resultOf(opening);
  }
  return (await database).transaction(STORE, "readwrite").objectStore(STORE);
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
