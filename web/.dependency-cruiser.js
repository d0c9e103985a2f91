/** Imports go one way: app, then pages, then table, then shared. */

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    forbid("only-the-app-imports-the-app", { path: "^src/(?!app/)" }, { path: "^src/app/" }),
    forbid("only-the-app-imports-pages", { path: "^src/(table|shared)/" }, { path: "^src/pages/" }),
    forbid(
      "no-page-imports-another",
      { path: "^src/pages/([^/]+)/" },
      { path: "^src/pages/", pathNot: "^src/pages/$1/" },
    ),
    forbid("shared-knows-no-table", { path: "^src/shared/" }, { path: "^src/table/" }),
    {
      ...forbid(
        "no-cycles-between-shared-folders",
        { path: "^src/shared/[^/]+$" },
        { circular: true },
      ),
      scope: "folder",
    },
    forbid("no-missing-files", {}, { couldNotResolve: true, path: "^\\." }),
  ],
  options: { doNotFollow: { path: "node_modules" }, tsPreCompilationDeps: true },
};
