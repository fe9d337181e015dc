-- today: 2025-04-03
-- weight: 3
CREATE TABLE item_master AS SELECT 'IT'||(100+k) item_no, ['Chicken Breast 40lb','Ground Beef 20lb','Bacon Sliced 15lb','Whole Milk 4gal','Cheddar Block 10lb','Butter Unsalted 36lb','Romaine 24ct','Tomatoes 25lb','Russet Potatoes 50lb','French Fries 30lb','Shrimp 10lb','Canola Oil 35lb','Flour AP 50lb','Napkins 6000ct','Takeout Boxes 200ct'][k] item_desc, ['MEAT','MEAT','MEAT','DAIRY','DAIRY','DAIRY','PRODUCE','PRODUCE','PRODUCE','FROZEN','FROZEN','DRY GOODS','DRY GOODS','DISPOSABLES','DISPOSABLES'][k] prod_class, ['Prairie Packers','Valley Creamery','Sunfield Farms','Polar Foods','Midland Supply'][1+(k-1)//3] prim_vendor, [98,84,69,19,36,128,32,27,22,39,88,42,21,54,33][k]::DOUBLE list_prc, round(list_prc*(.66+rnd(k,'c')*.16),2) std_cost, num(k,'h',20,600) qty_on_hand FROM range(1,16) t(k);
CREATE TABLE cust_master AS SELECT 'C'||(2000+i) cust_no, ['Maple','Harbor','Lincoln','Sunset','Oakwood','Redstone','Lakeview','Union','Willow','Summit'][1+i%10]||' '||['Diner','Grill','Hotel','Academy','Catering'][1+i//10] cust_name, ['Restaurant','Restaurant','Hotel','School','Caterer'][1+i//10] cust_type, pick(i,'t',['North','Metro','South','Lakeshore']) terr, pick(i,'r',['Gail Foster','Hank Moreno','Ivy Zhang','Joel Adler']) slsrep, pick(i,'te',['NET30','NET14','COD']) terms_cd, num(i,'l',5,40)*1000 cr_limit, num(i,'b',0,480000)/100 ar_bal, CASE WHEN rnd(i,'h')<.13 THEN 'Y' ELSE 'N' END cr_hold FROM range(50) t(i);
CREATE TABLE inv_lines AS SELECT 700000+i//3 inv_no, 1+i%3 ln, DATE '2024-01-02'+((i//3)*455//960)::INT inv_dt, inv_dt-num(i//3,'o',1,4)::INT ord_dt, 'C'||(2000+floor(rnd(i//3,'c')**1.4*50)::INT) cust_no, item_no, pick(i//3,'w',['CHI','MKE']) whse, num(i,'q',2,30) qty_ord, CASE WHEN rnd(i,'s')<.11 THEN qty_ord//2 ELSE qty_ord END qty_shp, qty_ord-qty_shp qty_bo, 'CS' uom, round(list_prc*(1-num(i,'d',0,8)/100),2) unit_prc, round(unit_prc*qty_shp,2) ext_amt, round(std_cost*qty_shp,2) ext_cost, round(ext_amt-ext_cost,2) gp_amt FROM range(2880) t(i) JOIN item_master ON item_no='IT'||(100+num(i,'i',1,15)) ORDER BY 1,2;
--? What were our sales last month?
SELECT sum(ext_amt) FROM inv_lines WHERE year(inv_dt)=2025 AND month(inv_dt)=3
--? sales by territory this year
SELECT sum(ext_amt) FROM inv_lines JOIN cust_master USING(cust_no) WHERE year(inv_dt)=2025 GROUP BY terr
--? How many cases of shrimp did we ship in 2024?
SELECT sum(qty_shp) FROM inv_lines JOIN item_master USING(item_no) WHERE year(inv_dt)=2024 AND item_desc LIKE 'Shrimp%'
--? Gross profit by product category
SELECT sum(gp_amt) FROM inv_lines JOIN item_master USING(item_no) GROUP BY prod_class
--? number of invoices in February
SELECT count(DISTINCT inv_no) FROM inv_lines WHERE year(inv_dt)=2025 AND month(inv_dt)=2
--? How much has Harbor Grill bought from us?
SELECT sum(ext_amt) FROM inv_lines JOIN cust_master USING(cust_no) WHERE cust_name='Harbor Grill'
--? how many customers are on credit hold
SELECT count(*) FROM cust_master WHERE cr_hold='Y'
--? dairy sales to hotels
SELECT sum(ext_amt) FROM inv_lines JOIN cust_master USING(cust_no) JOIN item_master USING(item_no) WHERE prod_class='DAIRY' AND cust_type='Hotel'
--? Who owes us the most?
/*first*/ SELECT cust_name FROM cust_master ORDER BY ar_bal DESC
--? what was our COGS last year
SELECT sum(ext_cost) FROM inv_lines WHERE year(inv_dt)=2024
--? How much bacon have we got left?
SELECT qty_on_hand FROM item_master WHERE item_desc LIKE 'Bacon%'
--? which product do we short customers on the most?
/*first*/ SELECT item_desc FROM inv_lines JOIN item_master USING(item_no) GROUP BY 1 ORDER BY sum(qty_bo) DESC
/*first*/ SELECT item_desc FROM inv_lines JOIN item_master USING(item_no) GROUP BY 1 ORDER BY count(*) FILTER (qty_bo>0) DESC
--? What's our gross margin percent?
/*among*/ SELECT sum(gp_amt)/sum(ext_amt) FROM inv_lines
--? fill rate by warehouse
SELECT sum(qty_shp)/sum(qty_ord) FROM inv_lines GROUP BY whse
SELECT avg((qty_bo=0)::INT) FROM inv_lines GROUP BY whse
--? How much of our revenue comes from schools, in percent?
/*among*/ SELECT sum(ext_amt) FILTER (cust_type='School')/sum(ext_amt) FROM inv_lines JOIN cust_master USING(cust_no)
--? Monthly meat sales in 2024
SELECT sum(ext_amt) FROM inv_lines JOIN item_master USING(item_no) WHERE year(inv_dt)=2024 AND prod_class='MEAT' GROUP BY month(inv_dt)
--? How much did sales change from Q3 to Q4 2024?
/*among*/ SELECT sum(ext_amt) FROM inv_lines WHERE year(inv_dt)=2024 AND month(inv_dt)>6 GROUP BY quarter(inv_dt)
/*among*/ SELECT sum(ext_amt) FILTER (month(inv_dt)>9)-sum(ext_amt) FILTER (month(inv_dt)<10) FROM inv_lines WHERE year(inv_dt)=2024 AND month(inv_dt)>6
/*among*/ SELECT sum(ext_amt) FILTER (month(inv_dt)>9)/sum(ext_amt) FILTER (month(inv_dt)<10)-1 FROM inv_lines WHERE year(inv_dt)=2024 AND month(inv_dt)>6
--? Did Gail sell more than Hank this year?
/*among*/ SELECT sum(ext_amt) FROM inv_lines JOIN cust_master USING(cust_no) WHERE year(inv_dt)=2025 AND slsrep IN ('Gail Foster','Hank Moreno') GROUP BY slsrep
--? our 10 biggest customers
SELECT cust_name FROM inv_lines JOIN cust_master USING(cust_no) GROUP BY 1 ORDER BY sum(ext_amt) DESC LIMIT 10
--? Which supplier's products earn the least profit?
/*first*/ SELECT prim_vendor FROM inv_lines JOIN item_master USING(item_no) GROUP BY 1 ORDER BY sum(gp_amt)
--? What were our sales last month? >> and profit?
SELECT sum(gp_amt) FROM inv_lines WHERE year(inv_dt)=2025 AND month(inv_dt)=3
--? sales by territory this year >> by rep instead
SELECT sum(ext_amt) FROM inv_lines JOIN cust_master USING(cust_no) WHERE year(inv_dt)=2025 GROUP BY slsrep
--? How many cases of shrimp did we ship in 2024? >> and this year
SELECT sum(qty_shp) FROM inv_lines JOIN item_master USING(item_no) WHERE year(inv_dt)=2025 AND item_desc LIKE 'Shrimp%'
--? Which driver made the most deliveries?
--? what did we spend on freight in March
