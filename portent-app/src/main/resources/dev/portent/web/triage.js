// The triage page. The files stay in the browser, which sends them again for a download.

const PAGE_ROWS = 25;
const CELL_STYLES = { d: "danger strong", w: "warning strong", m: "muted", p: "" };
const GROUPS = { findings: "finding", fixes: "fix", assets: "asset", suppressed: "finding" };
const ROLES = { report: "Report", vex: "VEX", assets: "Asset weights" };
const byId = (id) => document.getElementById(id);
const count = (number) => number.toLocaleString("en-US");

class Triage {
  files = [];
  tables = [];
  group = "findings";
  matches = [];
  offset = 0;
  /** The fields behind the ranking on the screen, which a download must repeat. */
  ranked = null;
  requests = 0;

  constructor(form) {
    this.form = form;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.rank();
    });
    form.elements.sort.addEventListener("change", () => this.ranked && this.reorder());
    for (const [id, role] of [["reports", "report"], ["vex", "vex"]]) {
      byId(id).addEventListener("change", ({ target }) => {
        const chosen = [...target.files];
        target.value = "";
        this.add(chosen, role);
      });
    }
    this.acceptDrops();
    byId("example").addEventListener("click", ({ target }) => {
      form.elements.ids.value = target.value.replaceAll(" ", "\n");
      this.rank();
    });
    byId("filter").addEventListener("input", () => this.filter());
    byId("status").addEventListener("change", () => this.filter());
    byId("previous").addEventListener("click", () => this.showRows(this.offset - PAGE_ROWS));
    byId("next").addEventListener("click", () => this.showRows(this.offset + PAGE_ROWS));
    byId("downloads").addEventListener("click", ({ target }) => target.value && this.download(target));
  }

  acceptDrops() {
    for (const type of ["dragover", "dragleave", "drop"]) {
      document.addEventListener(type, (event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        this.form.classList.toggle("dragging", type === "dragover");
        if (type === "drop") this.add([...event.dataTransfer.files], event.target.id === "vex" ? "vex" : "report");
      });
    }
  }

  async add(chosen, role) {
    for (const file of chosen) {
      const start = await file.slice(0, 1000).text().catch(() => "");
      this.files.push({ file, role: start.includes("openvex.dev/ns") ? "vex" : role });
    }
    this.filesChanged();
  }

  filesChanged() {
    byId("files").replaceChildren(...this.files.map((entry) => this.chip(entry)));
    if (this.files.some((entry) => entry.role === "report") || this.form.elements.ids.value.trim()) {
      this.rank();
    } else {
      this.clear();
    }
  }

  chip(entry) {
    const role = element("select", "", ...Object.entries(ROLES).map(([value, label]) => new Option(label, value)));
    role.value = entry.role;
    role.ariaLabel = `Use ${entry.file.name} as`;
    role.onchange = () => {
      entry.role = role.value;
      this.filesChanged();
    };
    const remove = element("button", "", "×");
    remove.type = "button";
    remove.ariaLabel = `Remove ${entry.file.name}`;
    remove.onclick = () => {
      this.files = this.files.filter((other) => other !== entry);
      this.filesChanged();
    };
    return element("li", "", element("span", "", entry.file.name), role, remove);
  }

  clear() {
    this.requests++;
    this.ranked = null;
    byId("ranking").hidden = true;
    byId("mistake").replaceChildren();
  }

  complain(failure) {
    byId("mistake").replaceChildren(element("p", "note danger", failure.message));
  }

  async rank() {
    const body = new FormData(this.form);
    this.files.forEach(({ file, role }) => body.append(role, file));
    const request = ++this.requests;
    try {
      const result = JSON.parse(await (await send(this.form, "/triage", { method: "POST", body })).text());
      if (request === this.requests) this.show(result, body);
    } catch (failure) {
      if (request !== this.requests) return;
      // An earlier ranking must not pass for the answer to these files.
      this.clear();
      this.complain(failure);
    }
  }

  /** Findings come with every order, so only a change to the other fields needs the server. */
  reorder() {
    const edited = ["ids", "technique"].some((name) => this.form.elements[name].value !== this.ranked.get(name));
    return edited ? this.rank() : this.showGroup(this.group);
  }

  get sort() {
    return this.form.elements.sort.value;
  }

  show(result, body) {
    this.clear();
    this.ranked = body;
    this.tables = result.tables.filter((table) => table.rows.length > 0 || table.name === "findings");
    byId("summary").innerHTML = result.summary;
    byId("charts").innerHTML = result.charts;
    byId("legend").textContent = result.legend;
    byId("groups").replaceChildren(...this.tables.map((table) => {
      const tab = element("button", "", table.name, " ", element("small", "", count(table.rows.length)));
      tab.value = table.name;
      tab.onclick = () => this.showGroup(table.name);
      return tab;
    }));
    this.showGroup(this.tables.some((table) => table.name === this.group) ? this.group : "findings");
    byId("ranking").hidden = false;
  }

  get table() {
    return this.tables.find((table) => table.name === this.group);
  }

  get columns() {
    return this.table.columns.map((column, at) => ({ ...column, at })).filter(({ sort }) => !sort || sort === this.sort);
  }

  showGroup(name) {
    this.group = name;
    for (const tab of byId("groups").children) tab.ariaPressed = String(tab.value === name);
    byId("status").disabled = GROUPS[name] !== "finding";
    const titles = this.columns.map((column) => element("th", column.numeric ? "num" : "", column.title));
    byId("rows").tHead.replaceChildren(element("tr", "", ...titles));
    this.filter();
    // Fixes and assets name their first findings, which another order changes.
    if (!this.table.orders[this.sort] && this.sort !== this.ranked.get("sort")) this.rank();
  }

  filter() {
    const words = byId("filter").value.toLowerCase().split(/\s+/).filter(Boolean);
    const status = byId("status").disabled ? "" : byId("status").value;
    const text = (row) => (row.text ??= `${row.cells.slice(1).join(" ")} ${row.keywords}`.toLowerCase());
    const { rows, orders } = this.table;
    const ordered = orders[this.sort]?.map((at) => rows[at]) ?? rows;
    ordered.forEach((row, place) => (row.cells[0] = String(place + 1)));
    this.matches = ordered.filter(
      (row) => (!status || row.status === status) && words.every((word) => text(row).includes(word)));
    this.showRows(0);
  }

  showRows(offset) {
    this.offset = offset;
    const rows = this.matches.slice(offset, offset + PAGE_ROWS);
    byId("rows").tBodies[0].replaceChildren(
      ...rows.map((row) => element("tr", "", ...this.columns.map((column) => this.cell(row, column)))));
    byId("shown").textContent = rows.length === 0
      ? "No rows to show"
      : `${count(offset + 1)} to ${count(offset + rows.length)} of ${count(this.matches.length)}`;
    byId("previous").disabled = offset === 0;
    byId("next").disabled = offset + PAGE_ROWS >= this.matches.length;
  }

  cell(row, column) {
    const [first, ...lesser] = row.cells[column.at].split("\n");
    // A link opens a new tab, since leaving this page would lose the files.
    const words = first.split(/(CVE-\d{4}-\d{4,9})/).map((part, index) =>
      index % 2 ? Object.assign(element("a", "id", part), { href: `/cves/${part}`, target: "_blank" }) : part);
    const cell = element("td", `${column.numeric ? "num" : "text"} ${CELL_STYLES[row.styles[column.at]]}`,
      ...words, ...lesser.map((line) => element("small", "", line)));
    cell.dataset.title = column.title;
    return cell;
  }

  async download(button) {
    byId("downloads").open = false;
    try {
      const address = `/api/v1/rank?format=${button.value}&by=${GROUPS[this.group]}&sort=${this.sort}`;
      const link = element("a", "");
      link.href = URL.createObjectURL(await send(this.form, address, { method: "POST", body: this.ranked }));
      link.download = `portent.${button.dataset.extension}`;
      link.click();
      URL.revokeObjectURL(link.href);
    } catch (failure) {
      this.complain(failure);
    }
  }
}

if (byId("triage")) new Triage(byId("triage"));
