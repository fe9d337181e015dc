-- today: 2024-06-04
-- offers: false
CREATE TABLE shoppers AS SELECT i+1 AS id, ['Aoife','Brian','Ciara','Declan','Emer','Fionn','Grace','Hugh','Isla','Jack','Kate','Liam','Maeve','Niall','Orla','Paul','Roisin','Shane','Tara','Una'][1+i%20]||' '||['Byrne','Casey','Daly','Egan','Flynn','Geary','Hayes','Joyce','Keane','Lynch','Moran','Nolan','Power','Quigley','Ryan','Sheehan','Tobin','Walsh','Whelan','Young'][1+i//20] AS full_name, CASE WHEN rnd(i,'b')<0.15 THEN 'business' ELSE 'personal' END AS kind, pick(i,'c',['Dublin','Kildare','Wicklow','Meath']) AS county, pick(i,'s',['search','instagram','friend','walk-in']) AS source, (rnd(i,'n')<0.55)::INT AS newsletter, DATE '2020-01-01'+num(i,'j',0,1090)::INT AS created_at FROM range(400) t(i);
CREATE TABLE flower_orders AS SELECT 10000+i AS id, 1+floor(rnd(i,'c')**1.7*400)::INT AS shopper_id, DATE '2023-01-01'+(i*0.343)::INT AS placed_on, placed_on+pick(i,'d',[0,1,1,2,3]) AS deliver_on, pick(i,'b',['Seasonal Mix','Dozen Roses','White Lilies','Wildflower Jar','Orchid Pot','Luxury Hatbox']) AS bouquet, nullif(pick(i,'o',['birthday','anniversary','sympathy','thank you','new baby','']),'') AS occasion, CASE bouquet WHEN 'Luxury Hatbox' THEN 95 WHEN 'Dozen Roses' THEN 65 WHEN 'Wildflower Jar' THEN 30 ELSE 45 END+num(i,'z',0,2)*10 AS flowers_total, pick(i,'e',[0,0,8,15]) AS extras_total, CASE WHEN deliver_on=placed_on THEN 12 ELSE 7 END AS delivery_fee, CASE WHEN rnd(i,'v')<0.2 THEN pick(i,'w',['BLOOM10','INSTA10','THANKS10']) END AS voucher, flowers_total+extras_total+delivery_fee-CASE WHEN voucher IS NULL THEN 0 ELSE 10 END AS grand_total, CASE WHEN rnd(i,'r')<0.05 THEN round(grand_total*pick(i,'f',[1,0.5]),2) ELSE 0 END AS refunded FROM range(1500) t(i);
CREATE TABLE _v AS SELECT o.*, s.* EXCLUDE(id), grand_total AS g FROM flower_orders o JOIN shoppers s ON s.id=shopper_id;
--? takings in may
SELECT sum(g) FROM _v WHERE strftime(placed_on,'%Y-%m')='2024-05'
SELECT sum(g-refunded) FROM _v WHERE strftime(placed_on,'%Y-%m')='2024-05'
--? orders by occasion
SELECT count(*) FROM _v GROUP BY occasion
SELECT count(*) FROM _v WHERE occasion IS NOT NULL GROUP BY occasion
--? refunds total this year
SELECT sum(refunded) FROM _v WHERE year(placed_on)=2024
--? how many on the mailing list
SELECT sum(newsletter) FROM shoppers
--? sales by county
SELECT sum(g) FROM _v GROUP BY county
SELECT sum(g-refunded) FROM _v GROUP BY county
--? how many times has ciara byrne ordered
SELECT count(*) FROM _v WHERE full_name='Ciara Byrne'
--? times BLOOM10 was used
SELECT count(*) FROM _v WHERE voucher='BLOOM10'
--? delivery fees 2023
SELECT sum(delivery_fee) FROM _v WHERE year(placed_on)=2023
SELECT sum(delivery_fee) FROM _v WHERE year(deliver_on)=2023
--? how many customers only ever ordered once
SELECT count(*) FROM (SELECT 1 FROM _v GROUP BY shopper_id HAVING count(*)=1)
--? how many signed up and never bought
SELECT count(*) FROM shoppers WHERE id NOT IN (SELECT shopper_id FROM _v)
--? what do people send most for funerals
/*first*/ SELECT bouquet FROM _v WHERE occasion='sympathy' GROUP BY 1 ORDER BY count(*) DESC
--? what did add-ons bring in
SELECT sum(extras_total) FROM _v
--? how many went out on valentines day this year
SELECT count(*) FROM _v WHERE deliver_on='2024-02-14'
--? what do corporates spend per order
SELECT avg(g) FROM _v WHERE kind='business'
--? repeat customer rate
/*among*/ SELECT avg((n>1)::INT) FROM (SELECT count(*) n FROM _v GROUP BY shopper_id)
--? % of orders that are same day
/*among*/ SELECT avg((deliver_on=placed_on)::INT) FROM _v
--? what share of orders use a code
/*among*/ SELECT count(voucher)/count(*) FROM _v
--? average lifetime spend per customer
SELECT sum(g)/count(DISTINCT shopper_id) FROM _v
SELECT sum(g-refunded)/count(DISTINCT shopper_id) FROM _v
SELECT sum(g)/400 FROM _v
--? is the basket smaller with a voucher or without
/*among*/ SELECT avg(g) FROM _v GROUP BY voucher IS NULL
--? roses v lilies, orders this year
/*among*/ SELECT count(*) FROM _v WHERE bouquet IN ('Dozen Roses','White Lilies') AND year(placed_on)=2024 GROUP BY bouquet
--? revenue from instagram customers compared to search
/*among*/ SELECT sum(g) FROM _v WHERE source IN ('instagram','search') GROUP BY source
/*among*/ SELECT sum(g-refunded) FROM _v WHERE source IN ('instagram','search') GROUP BY source
--? our 3 biggest spenders
SELECT full_name FROM _v GROUP BY 1 ORDER BY sum(g) DESC LIMIT 3
--? which bouquet gets refunded most
/*first*/ SELECT bouquet FROM _v GROUP BY 1 ORDER BY count(*) FILTER(refunded>0) DESC
/*first*/ SELECT bouquet FROM _v GROUP BY 1 ORDER BY avg((refunded>0)::INT) DESC
/*first*/ SELECT bouquet FROM _v GROUP BY 1 ORDER BY sum(refunded) DESC
--? which county has fewest customers
/*first*/ SELECT county FROM shoppers GROUP BY 1 ORDER BY count(*)
--? revenue by the year the customer joined
SELECT sum(g) FROM _v GROUP BY year(created_at)
SELECT sum(g-refunded) FROM _v GROUP BY year(created_at)
--? birthday orders last year >> how much did they come to
SELECT sum(g) FROM _v WHERE occasion='birthday' AND year(placed_on)=2023
--? customers by source >> dublin only
SELECT count(*) FROM shoppers WHERE county='Dublin' GROUP BY source
--? orders placed in april 2024 >> and the month before
SELECT count(*) FROM _v WHERE strftime(placed_on,'%Y-%m')='2024-03'
--? how many flowers did we bin last month
--? average age of our customers
