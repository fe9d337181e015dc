-- today: 2026-01-05
-- weight: 3
CREATE TABLE event_book AS SELECT 'EV'||(200+i) AS "job ref", DATE '2024-01-01'+num(i,'d',0,730)::INT AS "event date", pick(i,'c',['Orchard Law','Tate College','Mercer Group','St Annes','Pike Events','Lumen Tech','Rowan Hall']) AS client, pick(i,'t',['Corporate lunch','Party','Wedding','Wake']) AS "event type", pick(i,'m',['Buffet','Canapes','Plated','BBQ']) AS menu, num(i,'g',15,180) AS guests, num(i,'p',14,62) AS "price/head", guests*"price/head" AS "invoice total", round("invoice total"*(.25+rnd(i,'f')*.15),2) AS "food cost", round("invoice total"*(.15+rnd(i,'s')*.1),2) AS "staff cost", CASE WHEN rnd(i,'b')<.12 THEN "invoice total"*.75 ELSE 0 END AS "balance due", pick(i,'h',['Nico','Fran','Wes']) AS chef, CASE WHEN rnd(i,'r')<.7 THEN pick(i,'q',[5,4,3,2]) END AS "rating /5", pick(i,'a',['no','yes']) AS "bar incl" FROM range(1,561) t(i);
CREATE VIEW _v AS SELECT * FROM event_book t(id,d,c,e,m,g,p,t,f,s,b,h,r,a);
--? How many events did we do last month?
SELECT count(*) FROM _v WHERE d>='2025-12-01'
--? revenue 2025
SELECT sum(t) FROM _v WHERE year(d)=2025
--? Average guests at a wedding
SELECT avg(g) FROM _v WHERE e='Wedding'
--? food cost by menu
SELECT sum(f) FROM _v GROUP BY m
--? Total balance due
SELECT sum(b) FROM _v
--? What did we invoice Tate College in 2024?
SELECT sum(t) FROM _v WHERE c='Tate College' AND year(d)=2024
--? average rating by chef
SELECT avg(r) FROM _v GROUP BY h
--? How many events had over 100 guests?
SELECT count(*) FROM _v WHERE g>100
--? Staff cost in November
SELECT sum(s) FROM _v WHERE year(d)=2025 AND month(d)=11
--? average price per head for a buffet
SELECT avg(p) FROM _v WHERE m='Buffet'
SELECT sum(t)/sum(g) FROM _v WHERE m='Buffet'
--? How many parties included a bar?
SELECT count(*) FROM _v WHERE e='Party' AND a='yes'
--? How many mouths did we feed last year?
SELECT sum(g) FROM _v WHERE year(d)=2025
--? who's into us for the most money?
/*first*/ SELECT c FROM _v GROUP BY c ORDER BY sum(b) DESC
--? Food cost as a percent of revenue
/*among*/ SELECT sum(f)/sum(t) FROM _v
--? What share of revenue is weddings?
/*among*/ SELECT sum(t*(e='Wedding')::INT)/sum(t) FROM _v
--? percent of events with a bar
/*among*/ SELECT avg((a='yes')::INT) FROM _v
--? Staff cost per guest
SELECT sum(s)/sum(g) FROM _v
--? revenue by quarter in 2025
SELECT sum(t) FROM _v WHERE year(d)=2025 GROUP BY quarter(d)
--? Number of weddings 2024 vs 2025
/*among*/ SELECT count(*) FROM _v WHERE e='Wedding' GROUP BY year(d)
--? Is plated rated higher than BBQ?
/*among*/ SELECT avg(r) FROM _v WHERE m IN('Plated','BBQ') GROUP BY m
--? Change in revenue from 2024 to 2025
/*among*/ SELECT sum(t*(2*year(d)-4049)) FROM _v
/*among*/ SELECT sum(t*(year(d)-2024))/sum(t*(2025-year(d)))-1 FROM _v
/*among*/ SELECT sum(t) FROM _v GROUP BY year(d)
--? Top 3 clients
SELECT c FROM _v GROUP BY c ORDER BY sum(t) DESC LIMIT 3
--? most popular menu
/*first*/ SELECT m FROM _v GROUP BY m ORDER BY count(*) DESC
--? Which chef has the worst rating?
/*first*/ SELECT h FROM _v GROUP BY h ORDER BY avg(r)
--? Which event type makes the most profit?
/*first*/ SELECT e FROM _v GROUP BY e ORDER BY sum(t-f-s) DESC
--? revenue 2025 >> by event type
SELECT sum(t) FROM _v WHERE year(d)=2025 GROUP BY e
--? Total balance due >> just Mercer Group
SELECT sum(b) FROM _v WHERE c='Mercer Group'
--? Top 3 clients >> in 2024
SELECT c FROM _v WHERE year(d)=2024 GROUP BY c ORDER BY sum(t) DESC LIMIT 3
--? How many guests were vegetarian?
--? what did we spend on marquee hire
