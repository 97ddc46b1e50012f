// Tells the server the reader's time zone, in which it then writes every time and counts days.

const adminPath = new URL(document.currentScript.src).hash.slice(1);
document.cookie = `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=${adminPath}; max-age=31536000; samesite=lax`;
