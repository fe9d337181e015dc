-- today: 2025-01-06
CREATE TABLE beers AS FROM (VALUES ('B01','Towpath','Pale Ale',4.2,92,51,34),('B02','Night Shift','Stout',5.6,112,63,12),('B03','Hop Hound','IPA',6.1,124,72,27),('B04','Old Lock','Bitter',3.8,80,43,41),('B05','Sunday Best','Lager',4.6,98,55,8),('B06','Haze Craze','IPA',6.8,138,84,5),('B07','Frostbite','Porter',5.2,106,60,0)) t(beer_code,beer_name,style,abv_pct,list_price_per_keg,cost_per_keg,kegs_in_stock);
CREATE TABLE accounts AS SELECT 'AC'||(10+i) account_id, ['Red','White','Golden','Black','Royal','Old'][1+i%6]||' '||['Lion','Swan','Anchor','Oak','Fox','Bell'][1+(i-1)//6] account_name, pick(i,'t',['Pub','Bar','Restaurant','Hotel']) venue_type, pick(i,'c',['Bristol','Bath','Stroud','Frome']) town, pick(i,'p',[30,14,7]) terms_days, pick(i,'r',['Ollie','Beth','Raj']) sales_rep FROM range(1,37) t(i);
CREATE TABLE order_lines AS SELECT i line_id, 'SO-'||(1000+o) order_no, DATE '2023-01-03'+(o*720//800)::INT order_date, order_date+num(o,'d',1,6)::INT delivery_date, 'AC'||(10+num(o,'a',1,33)) account_id, beer_code, num(i,'k',1,6) kegs, list_price_per_keg unit_price, pick(o,'di',[0,0,5,10]) discount_pct, round(kegs*unit_price*(1-discount_pct/100),2) line_total, pick(o,'m',['Own van','Own van','Courier','Collected']) delivery_method, if(rnd(o,'p')<if(o>740,.4,.97),'paid','outstanding') payment_status FROM (SELECT i, 1+(i*4)//9 o FROM range(0,1800) t(i)) JOIN beers ON beer_code=pick(i,'b',['B01','B03','B04','B05','B02','B06','B07']) ORDER BY i;
--? revenue 2024
SELECT sum(line_total) FROM order_lines WHERE year(order_date)=2024
SELECT sum(line_total) FROM order_lines WHERE year(delivery_date)=2024
--? kegs sold by beer
SELECT sum(kegs) FROM order_lines GROUP BY beer_code
--? what's our strongest beer
/*first*/ SELECT beer_name FROM beers ORDER BY abv_pct DESC
--? top 5 accounts by sales
SELECT account_name,sum(line_total) FROM order_lines JOIN accounts USING(account_id) GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? how many orders did we get in november 2024
SELECT count(DISTINCT order_no) FROM order_lines WHERE strftime(order_date,'%Y-%m')='2024-11'
--? how much is outstanding
SELECT sum(line_total) FROM order_lines WHERE payment_status='outstanding'
--? how many kegs of Night Shift do we have left
SELECT kegs_in_stock FROM beers WHERE beer_name='Night Shift'
--? IPA sales in Bristol
SELECT sum(line_total) FROM order_lines JOIN beers USING(beer_code) JOIN accounts USING(account_id) WHERE style='IPA' AND town='Bristol'
--? sales by rep
SELECT sum(line_total) FROM order_lines JOIN accounts USING(account_id) GROUP BY sales_rep
--? how many pub accounts are there
SELECT count(*) FROM accounts WHERE venue_type='Pub'
--? total for SO-1250
SELECT sum(line_total) FROM order_lines WHERE order_no='SO-1250'
--? When did the Golden Swan last order?
SELECT max(order_date) FROM order_lines JOIN accounts USING(account_id) WHERE account_name='Golden Swan'
--? beers with fewer than 10 kegs in stock
SELECT beer_name FROM beers WHERE kegs_in_stock<10
--? kegs sent by courier
SELECT sum(kegs) FROM order_lines WHERE delivery_method='Courier'
--? average order value
SELECT sum(line_total)/count(DISTINCT order_no) FROM order_lines
--? revenue growth 2024 on 2023
/*among*/ SELECT sum(line_total) FILTER(year(order_date)=2024)/sum(line_total) FILTER(year(order_date)=2023)-1 FROM order_lines
/*among*/ SELECT sum(line_total) FILTER(year(order_date)=2024)-sum(line_total) FILTER(year(order_date)=2023) FROM order_lines
/*among*/ SELECT sum(line_total) FROM order_lines GROUP BY year(order_date)
--? towpath share of kegs sold
/*among*/ SELECT sum(kegs) FILTER(beer_code='B01')/sum(kegs) FROM order_lines
--? pubs vs bars revenue
/*among*/ SELECT sum(line_total) FROM order_lines JOIN accounts USING(account_id) WHERE venue_type IN ('Pub','Bar') GROUP BY venue_type
--? gross profit by style
SELECT sum(line_total-kegs*cost_per_keg) FROM order_lines JOIN beers USING(beer_code) GROUP BY style
--? quarterly keg sales trend for Hop Hound
SELECT sum(kegs) FROM order_lines WHERE beer_code='B03' GROUP BY date_trunc('quarter',order_date)
SELECT sum(line_total) FROM order_lines WHERE beer_code='B03' GROUP BY date_trunc('quarter',order_date)
--? accounts that have never ordered
SELECT account_name FROM accounts WHERE account_id NOT IN (SELECT account_id FROM order_lines)
--? average days between order and delivery
SELECT avg(delivery_date-order_date) FROM order_lines
SELECT avg(d) FROM (SELECT DISTINCT order_no,delivery_date-order_date d FROM order_lines)
--? how many orders were for more than 10 kegs in total
SELECT count(*) FROM (SELECT 1 FROM order_lines GROUP BY order_no HAVING sum(kegs)>10)
--? what is our stock worth at cost
SELECT sum(kegs_in_stock*cost_per_keg) FROM beers
--? how much is outstanding >> which account owes the most of that
/*first*/ SELECT account_name FROM order_lines JOIN accounts USING(account_id) WHERE payment_status='outstanding' GROUP BY 1 ORDER BY sum(line_total) DESC
--? IPA sales in Bristol >> what about Bath
SELECT sum(line_total) FROM order_lines JOIN beers USING(beer_code) JOIN accounts USING(account_id) WHERE style='IPA' AND town='Bath'
--? sales by rep >> for 2024
SELECT sum(line_total) FROM order_lines JOIN accounts USING(account_id) WHERE year(order_date)=2024 GROUP BY sales_rep
--? how many empty kegs are still to come back
--? beer duty paid in 2024
--? how long do accounts take to pay us on average
