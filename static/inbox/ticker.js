// Runs as a worker, because browsers slow a background tab's own timers to one a minute.

addEventListener("message", ({ data: everyMs }) => setInterval(() => postMessage(null), everyMs));
