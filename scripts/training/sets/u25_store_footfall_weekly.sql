-- today: 2025-07-02
CREATE TABLE _a AS SELECT w*20+s i, s, DATE '2024-01-07'+(w*7)::INT d, round((1500+s*260)*(0.85+rnd(i,'f')*0.3)*CASE WHEN month(d)=12 THEN 1.5 ELSE 1 END)::INT f, round(f*(0.1+rnd(s,'c')*0.1+rnd(i,'c')*0.02))::INT tx, round(tx*(1.3+rnd(i,'u')*0.6))::INT u, round(u*(30+rnd(i,'p')*9+w*0.04),2) v FROM range(78) a(w), range(1,11) b(s);
CREATE TABLE weekly_trading AS SELECT d "W/E Date", 200+s "Store No", ['Bath','York','Chester','Bicester','Norwich','Cheshire Oaks','Leeds','Reading','Bluewater','Trafford'][s] "Store", ['South','North','North','South','South','North','North','South','South','North'][s] "Area", ['High Street','High Street','High Street','Outlet','High Street','Outlet','Mall','Mall','Mall','Mall'][s] "Format", f*num(i,'pb',7,12) "Passers-by", f "Traffic In", tx "Trans", u "Units", v "Net Sales £", round(v*(0.88+rnd(i,'t')*0.2+rnd(s,'t')*0.1),-2) "Target £", round(v*(0.03+rnd(i,'r')*0.06),2) "Returns £", round(v*(0.02+rnd(i,'m')*0.15),2) "Markdown £", 110+s*12+num(i,'h',0,30) "Staff Hrs", round("Staff Hrs"*13.2,2) "Payroll £", round(rnd(i,'sh')*90+rnd(s,'sh')*120,2) "Shrink £", num(i,'cc',5,60) "C&C Orders", pick(d,'pr',[NULL,NULL,'Mid Season Sale','20% Off Boots','Student Week']) "Promo" FROM _a ORDER BY d,s;
--? Net sales last month
SELECT sum("Net Sales £") FROM weekly_trading WHERE "W/E Date">='2025-06-01'
--? sales by store this year
SELECT sum("Net Sales £") FROM weekly_trading WHERE year("W/E Date")=2025 GROUP BY Store
--? How many units did York sell in 2024?
SELECT sum(Units) FROM weekly_trading WHERE Store='York' AND year("W/E Date")=2024
--? average weekly traffic at Bluewater
SELECT avg("Traffic In") FROM weekly_trading WHERE Store='Bluewater'
--? Returns by format
SELECT sum("Returns £") FROM weekly_trading GROUP BY Format
--? how many stores in the north
SELECT count(DISTINCT Store) FROM weekly_trading WHERE Area='North'
--? staff hours in December
SELECT sum("Staff Hrs") FROM weekly_trading WHERE month("W/E Date")=12
--? How many people came through our doors last week?
SELECT sum("Traffic In") FROM weekly_trading WHERE "W/E Date"='2025-06-29'
--? where are we losing most to theft?
/*first*/ SELECT Store FROM weekly_trading GROUP BY 1 ORDER BY sum("Shrink £") DESC
--? wage bill year to date
SELECT sum("Payroll £") FROM weekly_trading WHERE year("W/E Date")=2025
--? What's our ATV?
SELECT sum("Net Sales £")/sum(Trans) FROM weekly_trading
SELECT avg("Net Sales £"/Trans) FROM weekly_trading
--? Which shops missed budget last week?
SELECT Store FROM weekly_trading WHERE "W/E Date"='2025-06-29' AND "Net Sales £"<"Target £"
--? conversion rate by store
SELECT sum(Trans)/sum("Traffic In") FROM weekly_trading GROUP BY Store
SELECT avg(Trans/"Traffic In") FROM weekly_trading GROUP BY Store
--? Payroll as % of sales in 2024
/*among*/ SELECT sum("Payroll £")/sum("Net Sales £") FROM weekly_trading WHERE year("W/E Date")=2024
--? What share of sales do the outlets make?
/*among*/ SELECT sum("Net Sales £") FILTER(Format='Outlet')/sum("Net Sales £") FROM weekly_trading
--? footfall by month this year
SELECT sum("Traffic In") FROM weekly_trading WHERE year("W/E Date")=2025 GROUP BY month("W/E Date")
--? sales vs target for Leeds this year
/*among*/ SELECT sum("Net Sales £"),sum("Target £") FROM weekly_trading WHERE Store='Leeds' AND year("W/E Date")=2025
/*among*/ SELECT sum("Net Sales £")-sum("Target £") FROM weekly_trading WHERE Store='Leeds' AND year("W/E Date")=2025
/*among*/ SELECT sum("Net Sales £")/sum("Target £") FROM weekly_trading WHERE Store='Leeds' AND year("W/E Date")=2025
--? Were May sales up on last May?
/*among*/ SELECT sum("Net Sales £") FROM weekly_trading WHERE month("W/E Date")=5 GROUP BY year("W/E Date")
/*among*/ SELECT sum("Net Sales £") FILTER(year("W/E Date")=2025)/sum("Net Sales £") FILTER(year("W/E Date")=2024)-1 FROM weekly_trading WHERE month("W/E Date")=5
--? Bottom 3 stores by sales
SELECT Store FROM weekly_trading GROUP BY 1 ORDER BY sum("Net Sales £") LIMIT 3
--? What was our best week for sales?
/*first*/ SELECT "W/E Date" FROM weekly_trading GROUP BY 1 ORDER BY sum("Net Sales £") DESC
--? Net sales last month >> malls only
SELECT sum("Net Sales £") FROM weekly_trading WHERE "W/E Date">='2025-06-01' AND Format='Mall'
--? How many units did York sell in 2024? >> what about Chester
SELECT sum(Units) FROM weekly_trading WHERE Store='Chester' AND year("W/E Date")=2024
--? Bottom 3 stores by sales >> what do they add up to?
SELECT sum(s) FROM (SELECT sum("Net Sales £") s FROM weekly_trading GROUP BY Store ORDER BY 1 LIMIT 3)
--? sales per square foot by store
--? What's our busiest hour of the day?
