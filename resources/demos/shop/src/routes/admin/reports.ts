import { Router } from 'express';
import { z } from 'zod';
import { salesByDay, vatByCountry, vatCsv } from '../../admin/reports';
import { DAY, sqlDate } from '../../utils/dates';

const rangeQuery = z
  .object({
    from: z
      .string()
      .date()
      .default(() => sqlDate(-29 * DAY)),
    to: z
      .string()
      .date()
      .default(() => sqlDate()),
  })
  .refine(({ from, to }) => from <= to, 'The period ends before it starts.');

export const reportAdmin = Router();

reportAdmin.get('/', (req, res) => {
  const range = rangeQuery.parse(req.query);
  res.render('admin/reports', {
    range,
    days: salesByDay(range),
    vat: vatByCountry(range),
  });
});

reportAdmin.get('/vat.csv', (req, res) => {
  const range = rangeQuery.parse(req.query);
  res.attachment(`vat-${range.from}-to-${range.to}.csv`).send(vatCsv(range));
});
