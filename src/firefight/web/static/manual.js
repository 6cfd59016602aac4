// The contents are taller than the window, so they start scrolled to the page that is open.
const contents = document.querySelector("#all-pages");
const current = contents.querySelector("[aria-current]");
if (current) contents.scrollTop = current.offsetTop - contents.clientHeight / 2;
