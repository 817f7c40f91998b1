import { storable } from "@hermes-teammates/text";
import { Column, getTableColumns, is, Param, Placeholder, type SQL, sql, type Table } from "drizzle-orm";
import type { Details } from "./run-rules.js";

// How values get into a statement that is built once, and rows out of it, in any dialect.

/** For a statement's placeholders, by name. */
export type Values = Record<string, unknown>;

/** Values for a statement's placeholders, with their text made fit to store. */
export function bind(values: object): Values {
  const bound: Values = { ...values };
  for (const name in bound) {
    const value = bound[name];
    if (typeof value === "string") bound[name] = storable(value);
  }
  return bound;
}

/** As `bind`, which by itself would miss the text in lists, and would alter a state that is a string. */
export function bindRun<Fields extends Details>(fields: Fields): Values {
  const { unsupported, progress, state } = fields;
  return {
    ...bind(fields),
    state,
    unsupported: unsupported.map(storable),
    progress: progress && {
      ...progress,
      tools: progress.tools.map(storable),
      latestText: progress.latestText && storable(progress.latestText),
    },
  };
}

/** A placeholder for each of these columns, named after it and encoded by it. */
export function placeholders<Name extends string>(
  columns: Record<NoInfer<Name>, Column>,
  fields: Record<Name, unknown>,
): Record<Name, SQL> {
  const names = Object.keys(fields) as Name[];
  return Object.fromEntries(
    names.map((name) => [name, sql`${sql.param(sql.placeholder(name), columns[name])}`]),
  ) as Record<Name, SQL>;
}

/** The `set` of an upsert that replaces the whole row. */
export function excluded(table: Table): Record<string, SQL> {
  const columns = Object.entries(getTableColumns(table));
  return Object.fromEntries(columns.map(([key, { name }]) => [key, sql`excluded.${sql.identifier(name)}`]));
}

export function encoderOf(param: unknown): (values: Values) => unknown {
  if (is(param, Placeholder)) {
    return (values) => {
      if (param.name in values) return values[param.name];
      throw new Error(`The placeholder "${param.name}" has no value.`);
    };
  }
  if (!is(param, Param)) return () => param;
  const valueIn = encoderOf(param.value);
  return (values) => param.encoder.mapToDriverValue(valueIn(values));
}

/** A column's cell is decoded by its column. That of an expression is given as the driver gives it. */
export function decoderOf<Row>(fields: object): (cells: unknown[]) => Row {
  const columns = Object.entries(fields).map(([name, field]) => ({
    name,
    column: is(field, Column) && field,
  }));
  const blank: Values = Object.fromEntries(columns.map(({ name }) => [name, null]));
  return (cells) => {
    const row = { ...blank };
    columns.forEach(({ name, column }, index) => {
      const cell = cells[index];
      if (cell !== null) row[name] = column ? column.mapFromDriverValue(cell) : cell;
    });
    return row as Row;
  };
}
