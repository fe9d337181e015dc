-- today: 2024-07-03
-- weight: 3
CREATE TABLE stock_valuation AS SELECT last_day(make_date(2024,m,1)) AS snapshot_date, ['Chicago','Dallas','Newark'][w] AS warehouse, 'SKU-'||(1000+s) AS sku, ['Hammer','Wrench','Drill','Sander','Hose','Shovel','Primer','Roller','Valve','Faucet'][1+s%10]||' '||['Basic','Pro','Max','Compact','Plus','Classic'][1+s//10] AS item_name, ['Hand Tools','Power Tools','Garden','Paint','Plumbing'][1+(s%10)//2] AS category, pick(s,'v',['Norcross','Tillman','Yardley','Zenith']) AS supplier, pick(s,'a',['C','B','A']) AS abc_class, CASE WHEN rnd(k,'z')<0.06 THEN 0 ELSE num(k,'q',5,400+m*25) END AS qty_on_hand, floor(qty_on_hand*rnd(k,'r')*0.3)::INT AS qty_reserved, qty_on_hand-qty_reserved AS qty_available, CASE WHEN qty_on_hand<100 THEN num(k,'o',5,30)*10 ELSE 0 END AS qty_on_order, num(s,'rp',4,10)*10 AS reorder_point, num(s,'c',300,9000)/100 AS unit_cost, round(qty_on_hand*unit_cost,2) AS stock_value, num(k,'sh',0,220) AS qty_shipped_in_month FROM (SELECT *, m*1000+w*100+s AS k FROM range(1,7) a(m), range(1,4) b(w), range(60) c(s)) ORDER BY 1,2,3;
--? What's our inventory worth?
SELECT sum(stock_value) FROM stock_valuation WHERE snapshot_date='2024-06-30'
--? units on hand by warehouse
SELECT sum(qty_on_hand) FROM stock_valuation WHERE snapshot_date='2024-06-30' GROUP BY warehouse
--? How many SKUs do we carry?
SELECT count(DISTINCT sku) FROM stock_valuation
--? Stock value at the end of March
SELECT sum(stock_value) FROM stock_valuation WHERE month(snapshot_date)=3
--? How many units did we ship this year?
SELECT sum(qty_shipped_in_month) FROM stock_valuation
--? How many Drill Pro do we have in Dallas?
SELECT qty_on_hand FROM stock_valuation WHERE snapshot_date='2024-06-30' AND item_name='Drill Pro' AND warehouse='Dallas'
SELECT qty_available FROM stock_valuation WHERE snapshot_date='2024-06-30' AND item_name='Drill Pro' AND warehouse='Dallas'
--? average unit cost by category
SELECT avg(unit_cost) FROM stock_valuation GROUP BY category
--? What have we run out of in Chicago?
SELECT item_name FROM stock_valuation WHERE snapshot_date='2024-06-30' AND warehouse='Chicago' AND qty_on_hand=0
SELECT sku FROM stock_valuation WHERE snapshot_date='2024-06-30' AND warehouse='Chicago' AND qty_on_hand=0
--? What's our fastest mover?
/*first*/ SELECT item_name FROM stock_valuation GROUP BY 1 ORDER BY sum(qty_shipped_in_month) DESC
/*first*/ SELECT sku FROM stock_valuation GROUP BY 1 ORDER BY sum(qty_shipped_in_month) DESC
/*first*/ SELECT item_name FROM stock_valuation WHERE snapshot_date='2024-06-30' GROUP BY 1 ORDER BY sum(qty_shipped_in_month) DESC
--? How much cash is tied up in paint?
SELECT sum(stock_value) FROM stock_valuation WHERE snapshot_date='2024-06-30' AND category='Paint'
--? how many units are on their way in?
SELECT sum(qty_on_order) FROM stock_valuation WHERE snapshot_date='2024-06-30'
--? Who do we get the Hose Max from?
SELECT DISTINCT supplier FROM stock_valuation WHERE item_name='Hose Max'
--? What percent of our stock is reserved?
/*among*/ SELECT sum(qty_reserved)/sum(qty_on_hand) FROM stock_valuation WHERE snapshot_date='2024-06-30'
/*among*/ SELECT sum(qty_reserved*unit_cost)/sum(stock_value) FROM stock_valuation WHERE snapshot_date='2024-06-30'
--? Newark's share of inventory value
/*among*/ SELECT sum(stock_value) FILTER(warehouse='Newark')/sum(stock_value) FROM stock_valuation WHERE snapshot_date='2024-06-30'
--? What share of units shipped were power tools?
/*among*/ SELECT sum(qty_shipped_in_month) FILTER(category='Power Tools')/sum(qty_shipped_in_month) FROM stock_valuation
--? inventory value by month
SELECT sum(stock_value) FROM stock_valuation GROUP BY snapshot_date
--? Are we holding more units now than in January?
/*among*/ SELECT sum(qty_on_hand) FROM stock_valuation WHERE month(snapshot_date) IN (1,6) GROUP BY snapshot_date
/*among*/ SELECT sum(CASE month(snapshot_date) WHEN 6 THEN qty_on_hand WHEN 1 THEN -qty_on_hand END) FROM stock_valuation
--? Chicago vs Dallas units shipped in May
/*among*/ SELECT sum(qty_shipped_in_month) FROM stock_valuation WHERE month(snapshot_date)=5 AND warehouse<>'Newark' GROUP BY warehouse
--? Top 5 items by stock value
SELECT item_name FROM stock_valuation WHERE snapshot_date='2024-06-30' GROUP BY 1 ORDER BY sum(stock_value) DESC LIMIT 5
SELECT sku FROM stock_valuation WHERE snapshot_date='2024-06-30' GROUP BY 1 ORDER BY sum(stock_value) DESC LIMIT 5
--? Which warehouse shipped the least last month?
/*first*/ SELECT warehouse FROM stock_valuation WHERE month(snapshot_date)=6 GROUP BY 1 ORDER BY sum(qty_shipped_in_month)
--? What's our inventory worth? >> by supplier
SELECT sum(stock_value) FROM stock_valuation WHERE snapshot_date='2024-06-30' GROUP BY supplier
--? Stock value at the end of March >> and April?
SELECT sum(stock_value) FROM stock_valuation WHERE month(snapshot_date)=4
--? How many units did we ship this year? >> garden only
SELECT sum(qty_shipped_in_month) FROM stock_valuation WHERE category='Garden'
--? What's our margin on power tools?
--? How much stock expires next month?
