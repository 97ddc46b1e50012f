// Tells the server the reader's time zone, in which it then writes every time and counts days.

document.cookie = `time_zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/admin/; max-age=31536000; samesite=lax`;
