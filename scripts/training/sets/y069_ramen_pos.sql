-- today: 2025-04-01
-- weight: 3
CREATE TABLE menu_items AS FROM (VALUES (1,'Tonkotsu Ramen','Ramen',16.5,4.9,0),(2,'Gyoza','Sides',8,2.1,0),(3,'Miso Ramen','Ramen',15.5,4.2,1),(4,'Draft Lager','Alcohol',7,1.8,1),(5,'Edamame','Sides',5.5,1.0,1),(6,'Green Tea','Soft Drinks',3.5,.3,1),(7,'Shoyu Ramen','Ramen',15,4.4,0),(8,'House Sake','Alcohol',11,3.3,1),(9,'Mochi','Dessert',6,1.9,1)) t(item_id,item_name,menu_group,menu_price,plate_cost,is_vegetarian);
CREATE TABLE staff AS FROM (VALUES (1,'Yuki Mori','Server'),(2,'Andre Silva','Server'),(3,'Bella Kim','Server'),(4,'Noah Grant','Bartender'),(5,'Zoe Adler','Shift Lead')) t(staff_id,staff_name,job_title);
CREATE TABLE _c AS SELECT i check_id, TIMESTAMP '2025-01-01'+to_days(num(i,'d',0,89)::INT)+to_minutes(num(i,'t',690,1300)) opened_at, if(hour(opened_at)<16,'Lunch','Dinner') daypart, pick(i,'o',['Dine In','Dine In','Takeout','Delivery']) dining_option, pick(i,'s',[1,2,3,4,5]) staff_id, if(dining_option='Dine In',num(i,'g',1,4),1) guest_count, if(dining_option='Dine In',num(i,'m',25,80),NULL) duration_min, pick(i,'p',['Credit','Credit','Cash','Gift Card']) tender FROM range(1001,1951) t(i);
CREATE TABLE check_items AS WITH a AS (SELECT check_id, j, check_id||'-'||j i, pick(i,'i',[1,2,3,4,5,6,7,8,9]) item_id, num(i,'q',1,guest_count) q, rnd(i,'v')<.04 v FROM _c, range(1,5) t(j) WHERE j<=num(check_id,'n',2,4)) SELECT check_id, j line_no, item_id, q qty, if(v,0,q*menu_price) net_amount, v voided, if(v,pick(i,'r',['Entry error','Guest changed mind','Kitchen error']),NULL) void_reason FROM a JOIN menu_items USING(item_id) ORDER BY 1,2;
CREATE TABLE checks AS SELECT _c.*, s net_sales, round(s*.08,2) tax, round(s*if(dining_option='Dine In',.14+.1*rnd(check_id,'tp'),.08*rnd(check_id,'tp')),2) tip FROM _c JOIN (SELECT check_id,sum(net_amount) s FROM check_items GROUP BY 1) USING(check_id) ORDER BY 1;
CREATE VIEW _k AS SELECT *, month(opened_at) m FROM checks JOIN staff USING(staff_id);
CREATE VIEW _l AS FROM check_items JOIN menu_items USING(item_id) JOIN _k USING(check_id);
--? Net sales last month
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net_sales) FROM _k WHERE m=3)
--? how many gyoza did we sell in February
SELECT sum(qty) FROM _l WHERE item_id=2 AND m=2 AND NOT voided
SELECT sum(qty) FROM _l WHERE item_id=2 AND m=2
--? sales by menu group
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net_amount) FROM _l GROUP BY menu_group)
--? Average check at dinner
SELECT avg(net_sales) FROM _k WHERE daypart='Dinner'
--? Bella's tips in January
SELECT sum(tip) FROM _k WHERE staff_id=3 AND m=1
--? how many takeout orders this year
SELECT count(*) FROM _k WHERE dining_option='Takeout'
--? voids by reason
SELECT count(*) FROM _l WHERE voided GROUP BY void_reason
SELECT sum(qty) FROM _l WHERE voided GROUP BY void_reason
--? How many covers did we do in March?
SELECT sum(guest_count) FROM _k WHERE m=3
SELECT sum(guest_count) FROM _k WHERE m=3 AND dining_option='Dine In'
--? how long do people sit for
SELECT avg(duration_min) FROM _k
--? what did we take on booze
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net_amount) FROM _l WHERE menu_group='Alcohol')
--? Which dish is priciest to make?
/*first*/ SELECT item_name FROM menu_items ORDER BY plate_cost DESC
--? spend per head
SELECT sum(net_sales)/sum(guest_count) FROM _k
--? Tip percentage by server
SELECT sum(tip)/sum(net_sales) FROM _k GROUP BY staff_id
SELECT avg(tip/nullif(net_sales,0)) FROM _k GROUP BY staff_id
SELECT sum(tip)/sum(net_sales) FROM _k WHERE job_title='Server' GROUP BY staff_id
--? what share of sales is vegetarian
/*among*/ SELECT sum(net_amount) FILTER(is_vegetarian=1)/sum(net_amount) FROM _l
--? What percent of checks are paid in cash?
/*among*/ SELECT avg((tender='Cash')::INT) FROM _k
--? lunch vs dinner sales
/*among*/ SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net_sales) FROM _k GROUP BY daypart)
--? ramen revenue by month
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net_amount) FROM _l WHERE menu_group='Ramen' GROUP BY m)
--? Did delivery sales go up from February to March?
/*among*/ SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net_sales) FROM _k WHERE dining_option='Delivery' AND m>1 GROUP BY m)
/*among*/ SELECT sum(net_sales) FILTER(m=3)/sum(net_sales) FILTER(m=2)-1 FROM _k WHERE dining_option='Delivery'
--? top 3 items by revenue
SELECT item_name FROM _l GROUP BY 1 ORDER BY sum(net_amount) DESC LIMIT 3
--? Who has the highest sales?
/*first*/ SELECT staff_name FROM _k GROUP BY 1 ORDER BY sum(net_sales) DESC
--? Net sales last month >> weekends only
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(net_sales) FROM _k WHERE m=3 AND isodow(opened_at)>5)
--? Average check at dinner >> lunch?
SELECT avg(net_sales) FROM _k WHERE daypart='Lunch'
--? top 3 items by revenue >> by quantity instead
SELECT item_name FROM _l WHERE NOT voided GROUP BY 1 ORDER BY sum(qty) DESC LIMIT 3
--? How many hours did Noah work in March?
--? reservation no-shows last month
