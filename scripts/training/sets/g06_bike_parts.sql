-- today: 2025-07-02
-- offers: false
CREATE TABLE parts AS SELECT 'BP'||(100+i) AS part_no, ['Corsa','Trailhead','Velora','Northpeak'][1+i%4] AS brand, brand||' '||['Chain','Cassette','Crankset','Road Tyre','Gravel Tyre','Wheelset','Brake Pads','Disc Rotor','Brake Lever','Saddle','Handlebar','Stem'][1+i//4] AS descr, ['Drivetrain','Wheels','Brakes','Cockpit'][1+i//12] AS prod_grp, round([22,55,120,28,34,310,11,24,48,42,50,30][1+i//4]*(0.8+rnd(i,'p')*0.5),2) AS trade_eur, round(trade_eur*1.7) AS rrp_eur, round(trade_eur*(0.5+rnd(i,'c')*0.25),2) AS landed_cost_eur, greatest(0,num(i,'s',-25,220)) AS on_hand, (rnd(i,'x')<0.15)::INT AS discontinued FROM range(48) t(i);
CREATE TABLE dealers AS SELECT 'D'||(10+i) AS dealer_no, ['Atlas','Bolt','Comet','Delta','Echo','Falcon','Granite','Horizon','Ibex','Jura'][1+i%10]||' '||['Cycles','Bikes','Velo','Sport'][1+i//10] AS dealer, pick(i,'c',['Germany','Netherlands','Belgium','Austria','Denmark']) AS country, pick(i,'t',['Bronze','Silver','Gold']) AS tier, CASE WHEN rnd(i,'w')<0.6 THEN 'yes' ELSE 'no' END AS has_workshop FROM range(40) t(i);
CREATE TABLE order_items AS SELECT 'SO'||(3000+i//3) AS so_no, DATE '2024-01-02'+((i//3)*0.905)::INT AS so_date, 'D'||(10+floor(rnd(i//3,'d')**1.4*40)::INT) AS dealer_no, part_no, num(i,'q',2,20) AS qty_ord, CASE WHEN rnd(i,'b')<0.13 THEN num(i,'h',0,qty_ord-1) ELSE qty_ord END AS qty_shp, round(trade_eur*pick(i//3,'z',[1,0.95,0.88]),2) AS net_price_eur, round(qty_shp*net_price_eur,2) AS invoiced_eur FROM range(1800) t(i) JOIN parts ON part_no='BP'||(100+floor(rnd(i,'k')*45)::INT) ORDER BY i;
CREATE TABLE _v AS SELECT *, invoiced_eur AS v FROM order_items JOIN parts USING(part_no) JOIN dealers USING(dealer_no);
--? turnover by country
SELECT sum(v) FROM _v GROUP BY country
--? number of orders this year
SELECT count(DISTINCT so_no) FROM _v WHERE year(so_date)=2025
--? list the gold dealers
SELECT dealer FROM dealers WHERE tier='Gold'
--? rrp on the Velora wheelset
SELECT rrp_eur FROM parts WHERE descr='Velora Wheelset'
--? invoiced last quarter
SELECT sum(v) FROM _v WHERE so_date>='2025-04-01' AND so_date<'2025-07-01'
--? units shipped per brand in 2024
SELECT sum(qty_shp) FROM _v WHERE year(so_date)=2024 GROUP BY brand
--? total for SO3250
SELECT sum(v) FROM _v WHERE so_no='SO3250'
--? stock value at cost
SELECT sum(on_hand*landed_cost_eur) FROM parts
--? what have we run out of
SELECT descr FROM parts WHERE on_hand=0
SELECT part_no FROM parts WHERE on_hand=0
--? how many units did we short ship
SELECT sum(qty_ord-qty_shp) FROM _v
--? which parts has nobody ordered
SELECT descr FROM parts WHERE part_no NOT IN (SELECT part_no FROM order_items)
SELECT part_no FROM parts WHERE part_no NOT IN (SELECT part_no FROM order_items)
--? how much did the dutch shops spend with us
SELECT sum(v) FROM _v WHERE country='Netherlands'
--? how many tyres went out this year
SELECT sum(qty_shp) FROM _v WHERE descr LIKE '%Tyre' AND year(so_date)=2025
--? what revenue did we miss by not shipping in full
SELECT sum((qty_ord-qty_shp)*net_price_eur) FROM _v
--? fill rate
/*among*/ SELECT sum(qty_shp)/sum(qty_ord) FROM _v
/*among*/ SELECT avg((qty_shp=qty_ord)::INT) FROM _v
--? margin % on sales by product group
SELECT 1-sum(qty_shp*landed_cost_eur)/sum(v) FROM _v GROUP BY prod_grp
--? what % of sales is outside Germany
/*among*/ SELECT sum(v) FILTER(country<>'Germany')/sum(v) FROM _v
--? lines per order
SELECT count(*)/count(DISTINCT so_no) FROM _v
--? corsa vs trailhead revenue
/*among*/ SELECT sum(v) FROM _v WHERE brand IN ('Corsa','Trailhead') GROUP BY brand
--? were sales up in june on may
/*among*/ SELECT sum(v) FROM _v WHERE strftime(so_date,'%Y-%m') IN ('2025-05','2025-06') GROUP BY month(so_date)
--? does the average gold dealer spend more than the average bronze
/*among*/ SELECT sum(v)/count(DISTINCT dealer_no) FROM _v WHERE tier<>'Silver' GROUP BY tier
--? top 5 parts by revenue
SELECT descr FROM _v GROUP BY 1 ORDER BY sum(v) DESC LIMIT 5
SELECT part_no FROM _v GROUP BY 1 ORDER BY sum(v) DESC LIMIT 5
--? biggest dealer in belgium
/*first*/ SELECT dealer FROM _v WHERE country='Belgium' GROUP BY 1 ORDER BY sum(v) DESC
--? which dealer has gone longest without ordering
/*first*/ SELECT dealer FROM _v GROUP BY 1 ORDER BY max(so_date)
--? quarterly sales trend
SELECT sum(v) FROM _v GROUP BY date_trunc('quarter',so_date)
--? how many parts are discontinued >> how many units of those are we sitting on
SELECT sum(on_hand) FROM parts WHERE discontinued=1
--? brakes revenue 2024 >> drivetrain
SELECT sum(v) FROM _v WHERE prod_grp='Drivetrain' AND year(so_date)=2024
--? dealers by country >> just ones with a workshop
SELECT count(*) FROM dealers WHERE has_workshop='yes' GROUP BY country
--? warranty claims by brand
--? when's the next delivery of chains arriving
