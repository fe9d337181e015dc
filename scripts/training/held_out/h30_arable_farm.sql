-- today: 2024-12-02
CREATE TABLE fields AS SELECT 100+i AS field_id, ['Creek','Church','Windmill','School','Ridge','Pond','Depot','Timber','Airport','Quarry'][1+i%10]||' '||['North','South','East','West'][1+i//10] AS field_name, pick(i,'f',['Home Place','Larson','Riverbend','Meyer']) AS farm_name, round(35+rnd(i,'a')*130,1) AS tillable_ac, pick(i,'t',['Owned','Cash Rent']) AS tenure, CASE WHEN tenure='Cash Rent' THEN num(i,'r',210,320) END AS rent_per_ac, CASE WHEN rnd(i,'i')<.35 THEN 'Y' ELSE 'N' END AS irrigated, pick(i,'s',['Silt loam','Clay loam','Sandy loam']) AS soil_texture FROM range(40) t(i);
CREATE TABLE harvest AS SELECT field_id, y AS crop_year, CASE WHEN rnd(field_id*y,'w')<.13 THEN 'Wheat' WHEN (field_id+y)%2=0 THEN 'Corn' ELSE 'Soybeans' END AS crop, make_date(y::INT,CASE WHEN crop='Wheat' THEN 7 ELSE 10 END,num(field_id*y,'d',1,28)::INT) AS harvest_date, tillable_ac AS area_harvested_ac, round((CASE crop WHEN 'Corn' THEN 190 WHEN 'Wheat' THEN 72 ELSE 56 END)*(.8+.35*rnd(field_id*y,'y')+(irrigated='Y')::INT*.1),1) AS dry_yield_bu_ac, round(dry_yield_bu_ac*tillable_ac) AS total_dry_bu, round(12+rnd(field_id*y,'m')*7,1) AS avg_moisture_pct, round((CASE crop WHEN 'Corn' THEN 4.6 WHEN 'Wheat' THEN 6.1 ELSE 11.4 END)*(.85+.3*rnd(y,'p')),2) AS price_per_bu, round(total_dry_bu*price_per_bu,2) AS gross_revenue FROM fields, range(2019,2025) t(y);
CREATE TABLE applications AS SELECT i AS application_id, field_id, make_date(num(i,'y',2019,2024)::INT,num(i,'m',4,6)::INT,num(i,'d',1,28)::INT) AS applied_on, pick(i,'p',['Glyphosate','Urea','Potash','Glufosinate','Azoxystrobin','Bifenthrin']) AS product_name, CASE WHEN product_name IN ('Urea','Potash') THEN 'Fertilizer' WHEN product_name LIKE 'Gl%' THEN 'Herbicide' WHEN product_name='Bifenthrin' THEN 'Insecticide' ELSE 'Fungicide' END AS product_type, CASE WHEN product_type='Fertilizer' THEN num(i,'r',100,220) ELSE num(i,'r',6,32) END AS rate, CASE WHEN product_type='Fertilizer' THEN 'lb/ac' ELSE 'fl oz/ac' END AS rate_uom, tillable_ac AS area_applied_ac, round(rate*CASE WHEN product_type='Fertilizer' THEN .28 ELSE .7 END,2) AS cost_per_ac, round(cost_per_ac*tillable_ac,2) AS total_cost, pick(i,'o',['Dale','Kurt','Co-op custom']) AS applicator FROM range(1,1101) t(i) JOIN fields ON field_id=100+num(i,'f',0,39);
--? How many acres do we farm?
SELECT sum(tillable_ac) FROM fields
--? average corn yield this year
SELECT avg(dry_yield_bu_ac) FROM harvest WHERE crop_year=2024 AND crop='Corn'
SELECT sum(total_dry_bu)/sum(area_harvested_ac) FROM harvest WHERE crop_year=2024 AND crop='Corn'
--? Total bushels of soybeans in 2023
SELECT sum(total_dry_bu) FROM harvest WHERE crop='Soybeans' AND crop_year=2023
--? revenue by crop this year
SELECT sum(gross_revenue) FROM harvest WHERE crop_year=2024 GROUP BY crop
--? What did we spend on fertilizer this year?
SELECT sum(total_cost) FROM applications WHERE year(applied_on)=2024 AND product_type='Fertilizer'
--? how many fields are irrigated
SELECT count(*) FROM fields WHERE irrigated='Y'
--? input costs by farm for 2024
SELECT sum(total_cost) FROM applications JOIN fields USING(field_id) WHERE year(applied_on)=2024 GROUP BY farm_name
--? how many applications did Kurt do in May
SELECT count(*) FROM applications WHERE year(applied_on)=2024 AND month(applied_on)=5 AND applicator='Kurt'
--? What did weed control cost us last year?
SELECT sum(total_cost) FROM applications WHERE year(applied_on)=2023 AND product_type='Herbicide'
--? how wet was the corn this year
SELECT avg(avg_moisture_pct) FROM harvest WHERE crop_year=2024 AND crop='Corn'
SELECT sum(avg_moisture_pct*total_dry_bu)/sum(total_dry_bu) FROM harvest WHERE crop_year=2024 AND crop='Corn'
--? What do we pay landlords a year in total?
SELECT sum(rent_per_ac*tillable_ac) FROM fields
--? how much money did the beans bring in this year
SELECT sum(gross_revenue) FROM harvest WHERE crop_year=2024 AND crop='Soybeans'
--? What share of our acres do we own?
/*among*/ SELECT sum(tillable_ac) FILTER (tenure='Owned')/sum(tillable_ac) FROM fields
--? revenue per acre by crop in 2024
SELECT sum(gross_revenue)/sum(area_harvested_ac) FROM harvest WHERE crop_year=2024 GROUP BY crop
--? wheat as a percent of 2024 revenue
/*among*/ SELECT sum(gross_revenue) FILTER (crop='Wheat')/sum(gross_revenue) FROM harvest WHERE crop_year=2024
--? soybean yield by year
SELECT avg(dry_yield_bu_ac) FROM harvest WHERE crop='Soybeans' GROUP BY crop_year
SELECT sum(total_dry_bu)/sum(area_harvested_ac) FROM harvest WHERE crop='Soybeans' GROUP BY crop_year
--? Does irrigated corn yield more than non-irrigated?
/*among*/ SELECT (SELECT avg(dry_yield_bu_ac) FROM harvest JOIN fields USING(field_id) WHERE crop='Corn' AND irrigated='Y'), (SELECT avg(dry_yield_bu_ac) FROM harvest JOIN fields USING(field_id) WHERE crop='Corn' AND irrigated='N')
/*among*/ SELECT (SELECT avg(dry_yield_bu_ac) FROM harvest JOIN fields USING(field_id) WHERE crop='Corn' AND irrigated='Y')-(SELECT avg(dry_yield_bu_ac) FROM harvest JOIN fields USING(field_id) WHERE crop='Corn' AND irrigated='N')
/*among*/ SELECT (SELECT sum(total_dry_bu)/sum(area_harvested_ac) FROM harvest JOIN fields USING(field_id) WHERE crop='Corn' AND irrigated='Y'), (SELECT sum(total_dry_bu)/sum(area_harvested_ac) FROM harvest JOIN fields USING(field_id) WHERE crop='Corn' AND irrigated='N')
/*among*/ SELECT (SELECT sum(total_dry_bu)/sum(area_harvested_ac) FROM harvest JOIN fields USING(field_id) WHERE crop='Corn' AND irrigated='Y')-(SELECT sum(total_dry_bu)/sum(area_harvested_ac) FROM harvest JOIN fields USING(field_id) WHERE crop='Corn' AND irrigated='N')
--? How did revenue change from 2023 to 2024?
/*among*/ SELECT (SELECT sum(gross_revenue) FROM harvest WHERE crop_year=2024), (SELECT sum(gross_revenue) FROM harvest WHERE crop_year=2023)
/*among*/ SELECT (SELECT sum(gross_revenue) FROM harvest WHERE crop_year=2024)-(SELECT sum(gross_revenue) FROM harvest WHERE crop_year=2023)
/*among*/ SELECT (SELECT sum(gross_revenue) FROM harvest WHERE crop_year=2024)/(SELECT sum(gross_revenue) FROM harvest WHERE crop_year=2023)-1
--? Which field had the best corn yield this year?
/*first*/ SELECT field_name FROM harvest JOIN fields USING(field_id) WHERE crop_year=2024 AND crop='Corn' GROUP BY field_name ORDER BY avg(dry_yield_bu_ac) DESC
--? top 3 products by spend
SELECT product_name FROM applications GROUP BY product_name ORDER BY sum(total_cost) DESC LIMIT 3
--? How many acres do we farm? >> by soil type
SELECT sum(tillable_ac) FROM fields GROUP BY soil_texture
--? What did we spend on fertilizer this year? >> and in 2022?
SELECT sum(total_cost) FROM applications WHERE year(applied_on)=2022 AND product_type='Fertilizer'
--? revenue by crop this year >> only Riverbend
SELECT sum(gross_revenue) FROM harvest JOIN fields USING(field_id) WHERE crop_year=2024 AND farm_name='Riverbend' GROUP BY crop
--? How much rain did we get in June?
--? which corn hybrid yields best
