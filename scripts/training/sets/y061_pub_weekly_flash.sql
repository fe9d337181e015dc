-- today: 2025-07-02
-- weight: 3
CREATE TABLE _t AS SELECT DATE '2023-01-08'+7*j::INT d, k, j||'-'||k i, ['The Anchor','The Red Lion','The Plough','The Swan','The Crown','The Fox','The Bell','The Kings Arms'][k] pub, ['Coast','City','Country','Country','City','Country','Coast','City'][k] ar, [1.3,1.5,.8,1,1.2,.6,.9,1.1][k]::DOUBLE*(1+j*.001)*if(month(d) IN (7,8,12),1.2,1) z, round(9000*z*(.8+.4*rnd(i,'w')),2) wet, (260*z*(.7+.6*rnd(i,'c')))::INT cov, round(cov*(19+5*rnd(i,'f')),2) dry, if(k IN (1,3,4),round(2500*z*(.6+.8*rnd(i,'r')),2),NULL) rm, round(wet+dry+coalesce(rm,0),2) tot, round((15000+if(rm IS NULL,0,2500))*z,-2) bud, round(tot*(.24+.08*rnd(i,'l')+k*.004),2) lab, round(lab/13.1) hrs, round(tot*(.29+.06*rnd(i,'g')),2) cogs, round(rnd(i,'v')*70-45,2) cv, (rnd(i,'m')**3*5)::INT cp FROM range(130) a(j), range(1,9) b(k);
CREATE TABLE weekly_flash AS SELECT d "W/E Date", 'H0'||k "House No", pub House, ar Area, wet "Wet Sales", dry "Food Sales", rm "Accom Sales", tot "Total Net Sales", bud "Sales Budget", cov Covers, cogs COGS, lab "Labour £", hrs "Labour Hrs", cv "Cash Over/Short", cp Complaints FROM _t;
--? Total sales last month
SELECT sum(tot) FROM _t WHERE d>='2025-06-01'
--? food sales by pub this year
SELECT sum(dry) FROM _t WHERE year(d)=2025 GROUP BY k
--? How many covers did the Swan do in May?
SELECT sum(cov) FROM _t WHERE k=4 AND year(d)=2025 AND month(d)=5
--? average weekly sales at the Anchor
SELECT avg(tot) FROM _t WHERE k=1
--? complaints by area 2024
SELECT sum(cp) FROM _t WHERE year(d)=2024 GROUP BY ar
--? labour hours in March
SELECT sum(hrs) FROM _t WHERE year(d)=2025 AND month(d)=3
--? What was the Crown's budget for 2024?
SELECT sum(bud) FROM _t WHERE k=5 AND year(d)=2024
--? How much did we take on drinks last year?
SELECT sum(wet) FROM _t WHERE year(d)=2024
--? wage bill this year
SELECT sum(lab) FROM _t WHERE year(d)=2025
--? what did the bedrooms bring in last month
SELECT sum(rm) FROM _t WHERE d>='2025-06-01'
--? Whose till is down the most?
/*first*/ SELECT pub FROM _t GROUP BY 1 ORDER BY sum(cv)
--? GP in 2024
SELECT sum(tot-cogs) FROM _t WHERE year(d)=2024
SELECT sum(tot-cogs)/sum(tot) FROM _t WHERE year(d)=2024
--? labour as % of sales by pub
SELECT sum(lab)/sum(tot) FROM _t GROUP BY k
--? Food spend per cover
/*among*/ SELECT sum(dry)/sum(cov) FROM _t
--? what share of our sales is wet
/*among*/ SELECT sum(wet)/sum(tot) FROM _t
--? Are we ahead of budget this year?
/*among*/ SELECT sum(tot),sum(bud) FROM _t WHERE year(d)=2025
/*among*/ SELECT sum(tot-bud) FROM _t WHERE year(d)=2025
--? sales growth 2024 vs 2023
/*among*/ SELECT sum(tot) FROM _t WHERE year(d)<2025 GROUP BY year(d)
/*among*/ SELECT sum(tot) FILTER(year(d)=2024)/sum(tot) FILTER(year(d)=2023)-1 FROM _t
/*among*/ SELECT sum(tot) FILTER(year(d)=2024)-sum(tot) FILTER(year(d)=2023) FROM _t
--? covers by month this year
SELECT sum(cov) FROM _t WHERE year(d)=2025 GROUP BY month(d)
--? Bottom 3 pubs by sales
SELECT pub FROM _t GROUP BY 1 ORDER BY sum(tot) LIMIT 3
--? what was our best week ever
/*first*/ SELECT d FROM _t GROUP BY 1 ORDER BY sum(tot) DESC
--? Total sales last month >> by area
SELECT sum(tot) FROM _t WHERE d>='2025-06-01' GROUP BY ar
--? How many covers did the Swan do in May? >> and the Fox?
SELECT sum(cov) FROM _t WHERE k=6 AND year(d)=2025 AND month(d)=5
--? food sales by pub this year >> same for wet
SELECT sum(wet) FROM _t WHERE year(d)=2025 GROUP BY k
--? How many pints of Guinness did we sell?
--? rent paid on the Bell last year
