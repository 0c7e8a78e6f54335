int needle;
