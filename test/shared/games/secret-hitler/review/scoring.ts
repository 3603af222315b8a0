const BANDS = 10;

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** By seat, as the last turn of a reviewed game begins. */
export function lastForecasts({ beliefs, roles }) {
  return roles.map((role, seat) => ({ chance: beliefs.at(-1).fascist[seat], fascist: role !== 'liberal' }));
}

export function brierOf(forecasts) {
  return mean(forecasts.map(({ chance, fascist }) => (chance - Number(fascist)) ** 2));
}

export function calibrationTable(forecasts) {
  const percent = (share) => `${Math.round(100 * share)}%`;
  const rows = ['| Forecast | Seats | Mean forecast | Were fascist |', '|---|---|---|---|'];
  for (let band = 0; band < BANDS; band++) {
    const held = forecasts.filter(({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band);
    if (held.length === 0) continue;
    const said = percent(mean(held.map(({ chance }) => chance)));
    const were = percent(mean(held.map(({ fascist }) => Number(fascist))));
    rows.push(
      `| ${(100 * band) / BANDS}-${percent((band + 1) / BANDS)} | ${held.length} | ${said} | ${were} |`,
    );
  }
  return rows.join('\n');
}
