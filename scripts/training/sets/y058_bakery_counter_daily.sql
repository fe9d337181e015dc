-- today: 2025-04-02
-- weight: 3
CREATE TABLE _t AS SELECT DATE '2024-12-01'+j::INT d, k, s, j||'-'||k||'-'||s i, ['Mill Lane','Station Rd','Harbour'][s] shop, ['Sourdough','Baguette','Croissant','Cinnamon Bun','Sausage Roll','Brownie','Rye Loaf'][k] pr, ['Bread','Bread','Pastry','Pastry','Savoury','Cake','Bread'][k] cat, ([60,45,90,55,70,30,18][k]*[1.2,1,.7][s]*if(isodow(d)=6,1.5,1)*(.85+.3*rnd(i,'b')))::INT b, least(b,(b*(.74+.33*rnd(i,'s')))::INT) sold, ((b-sold)*rnd(i,'g')*.5)::INT don, b-sold-don w, [4.8,2.4,2.7,3.4,3.2,3.1,5.2][k] p, [1.3,.55,.9,1.05,1.25,.8,1.6][k] c, sold*p rev, b*c cst, w*c wc, sold=b so, pick(j,'w',['Dry','Rain','Frost']) wx FROM range(121) t1(j), range(1,8) t2(k), range(1,4) t3(s);
CREATE TABLE counter_sheet AS SELECT d trade_date, shop, pr product, cat product_group, b qty_baked, sold qty_sold, don qty_donated, w qty_wasted, p unit_price, c unit_cost, rev sales_gbp, cst bake_cost_gbp, wc waste_cost_gbp, so::INT sold_out, wx weather FROM _t;
--? How many croissants did we sell last month?
SELECT sum(sold) FROM _t WHERE k=3 AND month(d)=3
--? sales by shop
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(rev) FROM _t GROUP BY s)
--? waste cost February
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(wc) FROM _t WHERE month(d)=2)
--? How many baguettes were baked at Harbour in January?
SELECT sum(b) FROM _t WHERE k=2 AND s=3 AND month(d)=1
--? bread sales this year
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(rev) FROM _t WHERE cat='Bread' AND year(d)=2025)
--? price of a brownie
SELECT COLUMNS(*)::DOUBLE FROM (SELECT 3.1)
--? average daily sales at Mill Lane
SELECT sum(rev)/count(DISTINCT d) FROM _t WHERE s=1
--? what do we throw away most of?
/*first*/ SELECT pr FROM _t GROUP BY 1 ORDER BY sum(w) DESC
--? How many items went to charity in December?
SELECT sum(don) FROM _t WHERE month(d)=12
--? how many times did Station Rd run out of sourdough
SELECT count(*) FROM _t WHERE so AND k=1 AND s=2
--? takings on 25 March
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(rev) FROM _t WHERE d='2025-03-25')
--? What's our busiest day of the week?
/*first*/ SELECT dayname(d) FROM _t GROUP BY 1 ORDER BY sum(rev) DESC
--? waste as a percent of what we bake
/*among*/ SELECT sum(w)/sum(b) FROM _t
--? Sell-through by product
SELECT sum(sold)/sum(b) FROM _t GROUP BY k
--? What share of sales is pastry?
/*among*/ SELECT sum(rev) FILTER(cat='Pastry')/sum(rev) FROM _t
--? sales month by month
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(rev) FROM _t GROUP BY month(d))
--? Were March sales up on February?
/*among*/ SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(rev) FROM _t WHERE month(d) IN (2,3) GROUP BY month(d))
/*among*/ SELECT sum(rev) FILTER(month(d)=3)/sum(rev) FILTER(month(d)=2)-1 FROM _t
--? sourdough vs rye, units sold
/*among*/ SELECT sum(sold) FROM _t WHERE k IN (1,7) GROUP BY k
--? Top 3 products by sales
SELECT pr FROM _t GROUP BY 1 ORDER BY sum(rev) DESC LIMIT 3
--? which shop had the lowest waste cost last month
/*first*/ SELECT shop FROM _t WHERE month(d)=3 GROUP BY 1 ORDER BY sum(wc)
--? How many croissants did we sell last month? >> and cinnamon buns
SELECT sum(sold) FROM _t WHERE k=4 AND month(d)=3
--? sales by shop >> only on rainy days
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(rev) FROM _t WHERE wx='Rain' GROUP BY s)
--? waste cost February >> per product
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(wc) FROM _t WHERE month(d)=2 GROUP BY k)
--? How many customers came in last month?
--? sales by hour at Harbour
