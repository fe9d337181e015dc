-- today: 2024-03-01
-- offers: false
CREATE TABLE deliveries AS SELECT * FROM rdataset('modeldata/deliveries') LIMIT 2500;
CREATE TABLE _d AS SELECT *, time_to_delivery AS t, list_sum(list_value(*COLUMNS('item_.*'))) AS n, day IN ('Sat','Sun') AS we FROM deliveries;
--? average delivery time
SELECT avg(t) FROM _d
--? orders by day
SELECT count(*) FROM _d GROUP BY day
--? how many took over 40 minutes
SELECT count(*) FROM _d WHERE t>40
--? total distance covered
SELECT sum(distance) FROM _d
--? how many of item 4 did we sell
SELECT sum(item_04) FROM _d
--? median delivery time on fridays
SELECT median(t) FROM _d WHERE day='Fri'
--? orders from 7pm on
SELECT count(*) FROM _d WHERE hour>=19
--? average distance by day
SELECT avg(distance) FROM _d GROUP BY day
--? what's the longest anyone waited
SELECT max(t) FROM _d
--? how far do we usually go
SELECT avg(distance) FROM _d
SELECT median(distance) FROM _d
--? how quick are we at lunch, before 2pm
SELECT avg(t) FROM _d WHERE hour<14
--? quietest day?
/*first*/ SELECT day FROM _d GROUP BY 1 ORDER BY count(*)
--? how many jobs at the weekend
SELECT count(*) FROM _d WHERE we
--? how many orders had both item 2 and item 8
SELECT count(*) FROM _d WHERE item_02>0 AND item_08>0
--? % delivered within half an hour
/*among*/ SELECT avg((t<=30)::INT) FROM _d
--? saturday's share of orders
/*among*/ SELECT avg((day='Sat')::INT) FROM _d
--? items per order
SELECT avg(n) FROM _d
--? what share of orders include item 11
/*among*/ SELECT avg((item_11>0)::INT) FROM _d
--? are we slower at weekends than in the week
/*among*/ SELECT avg(t) FROM _d GROUP BY we
--? item 1 vs item 10 units
/*among*/ SELECT sum(item_01),sum(item_10) FROM _d
--? delivery time when distance is over 5 vs the rest
/*among*/ SELECT avg(t) FROM _d GROUP BY distance>5
--? slowest day
/*first*/ SELECT day FROM _d GROUP BY 1 ORDER BY avg(t) DESC
--? three busiest days
SELECT day FROM _d GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? which day sells most item 24
/*first*/ SELECT day FROM _d GROUP BY 1 ORDER BY sum(item_24) DESC
--? orders in each hour of the day
SELECT count(*) FROM _d GROUP BY floor(hour)
--? avg delivery time monday >> thursday?
SELECT avg(t) FROM _d WHERE day='Thu'
--? how many took more than 35 min >> by day
SELECT count(*) FROM _d WHERE t>35 GROUP BY day
--? orders on sunday >> how many of those before noon
SELECT count(*) FROM _d WHERE day='Sun' AND hour<12
--? who's our fastest driver
--? friday night takings
