// Show what the address says: on opening, on a link, and on Back or Forward.
const views = [...document.querySelectorAll("[data-view]")];
let visits = 0;

async function visit() {
  const [own, place] = [++visits, history.state];
  cancelWrite();
  isRestoring = true;
  isTyping = false;
  address = new URLSearchParams(location.hash.slice(1));
  const view = views.find((each) => each.dataset.view === address.get("view")) ?? views[0];
  const isNew = view.hidden;
  address.set("view", view.dataset.view);
  for (const each of views) each.hidden = each !== view;
  for (const tab of document.querySelectorAll("nav a")) tab.setAttribute("aria-current", tab.hash === `#view=${view.dataset.view}`);
  sortable.forEach(sortTable);
  // The link that had the focus is hidden now, so the keyboard goes on from the new view.
  if (isNew) (view.contains(list) ? list : view).focus({ preventScroll: true });
  if (view.contains(list)) await showTrials();
  if (own !== visits) return;
  if (place && view.contains(list)) {
    while (list.scrollHeight < place.list + list.clientHeight && list.children.length < matching.length) showMore(2 * list.children.length);
    [list.scrollTop, detail.scrollTop] = [place.list, place.detail];
  }
  scrollTo(0, place?.page ?? 0);
  if (!place && view.contains(list) && address.has("trial")) showDetail();
  isRestoring = false;
}

history.scrollRestoration = "manual";
addEventListener("popstate", visit);
addEventListener("scroll", remember, true);
addEventListener("beforeunload", writeAddress);
addEventListener("click", (event) => event.target.closest("a[href]") && writeAddress(), true);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (address.get("view") !== "trials") {
    writeAddress();
    history.pushState(null, "", "#view=trials");
    visit();
  }
  search.focus();
});
visit();
