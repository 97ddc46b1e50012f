// Runs in the widget's frame in place of the chat. widget.js then explains in the site's console.

parent.postMessage({ type: "refused" }, "*");
