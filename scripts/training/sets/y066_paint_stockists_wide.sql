-- today: 2025-01-08
-- weight: 3
CREATE TABLE _a AS SELECT c, k, c||'-'||k i, ['Abbey','Brook','Castle','Dale','Elm','Fell','Glen','Heath','Ivy','Kings','Lake','Moor'][c%12+1]||' '||['Hardware','Decor','Trade Supplies','Interiors','DIY'][c//12+1] cu, pick(c,'r',['North','Midlands','South West','Scotland']) rg, CASE rg WHEN 'North' THEN 'Paul Reeve' WHEN 'Scotland' THEN 'Moira Bain' ELSE pick(c,'p',['Anita Rao','Colin West']) END rep, pick(c,'h',['Independent','Buying Group','Online']) ch, ['Emulsion','Gloss','Primer','Masonry','Brushes'][k] pg, (300+3500*rnd(c,'z')**2)*[2,1,.6,.9,.3][k] z, round(z*12*(.8+.35*rnd(i,'y'))) py, round(z*12.4,-2) tg, rnd(c,'s')<.1 hold FROM range(60) a(c), range(1,6) b(k) WHERE rnd(c||'-'||k,'x')<.88;
CREATE TABLE _t AS SELECT *, round(z*(.5+rnd(i||'/'||m,'v'))*if(m BETWEEN 4 AND 8,1.2,.87)) v FROM _a, range(1,13) t(m);
CREATE TABLE sales_by_customer AS SELECT 'SL'||(2000+c) "A/C Ref", cu "Customer Name", rg Region, rep Rep, ch Channel, if(hold,'Y','N') "On Hold", pg "Product Group", sum(v) FILTER(m=1) "Jan-24", sum(v) FILTER(m=2) "Feb-24", sum(v) FILTER(m=3) "Mar-24", sum(v) FILTER(m=4) "Apr-24", sum(v) FILTER(m=5) "May-24", sum(v) FILTER(m=6) "Jun-24", sum(v) FILTER(m=7) "Jul-24", sum(v) FILTER(m=8) "Aug-24", sum(v) FILTER(m=9) "Sep-24", sum(v) FILTER(m=10) "Oct-24", sum(v) FILTER(m=11) "Nov-24", sum(v) FILTER(m=12) "Dec-24", sum(v) "Total Sales 2024", tg "Target 2024", py "Total Sales 2023" FROM _t GROUP BY ALL ORDER BY 1,7;
--? total sales 2024
SELECT sum(v) FROM _t
--? Sales last month by region
SELECT sum(v) FROM _t WHERE m=12 GROUP BY rg
--? How much gloss did we sell in June?
SELECT sum(v) FROM _t WHERE k=2 AND m=6
--? how many customers does Moira have
SELECT count(DISTINCT c) FROM _a WHERE rep='Moira Bain'
--? target by rep
SELECT sum(tg) FROM _a GROUP BY rep
--? Castle Decor sales in 2023
SELECT sum(py) FROM _a WHERE cu='Castle Decor'
--? Q3 sales for the North
SELECT sum(v) FROM _t WHERE rg='North' AND m BETWEEN 7 AND 9
--? Who's our biggest stockist?
/*first*/ SELECT cu FROM _t GROUP BY 1 ORDER BY sum(v) DESC
--? how many accounts are on stop
SELECT count(DISTINCT c) FROM _a WHERE hold
--? what did we turn over in the first half
SELECT sum(v) FROM _t WHERE m<=6
--? When is our peak month?
/*first*/ SELECT strftime(make_date(2024,m,1),'%b-%y') FROM _t GROUP BY 1 ORDER BY sum(v) DESC
/*among*/ SELECT sum(v) FROM _t GROUP BY m ORDER BY 1 DESC LIMIT 1
--? did Paul hit his number?
/*among*/ SELECT sum(v),sum(tg) FILTER(m=1) FROM _t WHERE rep='Paul Reeve'
/*among*/ SELECT sum(v)-sum(tg) FILTER(m=1) FROM _t WHERE rep='Paul Reeve'
/*among*/ SELECT sum(v)/sum(tg) FILTER(m=1) FROM _t WHERE rep='Paul Reeve'
--? Percent of target achieved by region
SELECT sum(v)/sum(tg) FILTER(m=1) FROM _t GROUP BY rg
--? emulsion share of 2024 sales
/*among*/ SELECT sum(v) FILTER(k=1)/sum(v) FROM _t
--? What share of December sales was online?
/*among*/ SELECT sum(v) FILTER(ch='Online')/sum(v) FROM _t WHERE m=12
--? monthly sales trend for masonry
SELECT sum(v) FROM _t WHERE k=4 GROUP BY m
--? How much did we grow from 2023 to 2024?
/*among*/ SELECT sum(v),sum(py) FILTER(m=1) FROM _t
/*among*/ SELECT sum(v)-sum(py) FILTER(m=1) FROM _t
/*among*/ SELECT sum(v)/sum(py) FILTER(m=1)-1 FROM _t
--? November vs October
/*among*/ SELECT sum(v) FROM _t WHERE m IN (10,11) GROUP BY m
--? top 10 customers in 2024
SELECT cu FROM _t GROUP BY 1 ORDER BY sum(v) DESC LIMIT 10
--? Which rep sold the least in March?
/*first*/ SELECT rep FROM _t WHERE m=3 GROUP BY 1 ORDER BY sum(v)
--? total sales 2024 >> by channel
SELECT sum(v) FROM _t GROUP BY ch
--? How much gloss did we sell in June? >> and July?
SELECT sum(v) FROM _t WHERE k=2 AND m=7
--? top 10 customers in 2024 >> for primer
SELECT cu FROM _t WHERE k=3 GROUP BY 1 ORDER BY sum(v) DESC LIMIT 10
--? sales in March 2023
--? How many litres of emulsion did we ship?
