-- today: 2025-06-02
-- weight: 3
CREATE TABLE delivery_log AS SELECT 7000+i AS "Docket", DATE '2024-06-01'+num(i,'d',0,364)::INT AS "Delivery Date", pick(i,'r',['Pete','Anya','Marco','Jill']) AS Driver, pick(i,'z',['Central','Northside','Harbour','Villages']) AS Zone, pick(i,'o',['Birthday','Sympathy','Anniversary','Wedding']) AS Occasion, num(i,'v',25,CASE Occasion WHEN 'Wedding' THEN 600 ELSE 110 END) AS "Order Value $", CASE Zone WHEN 'Villages' THEN 15 ELSE 8 END AS "Delivery Fee $", num(i,'k',10,CASE Zone WHEN 'Villages' THEN 350 ELSE 120 END)/10 AS "Distance (km)", CASE WHEN rnd(i,'f')<.07 THEN 'Failed' ELSE 'Delivered' END AS Outcome, CASE WHEN Outcome='Failed' THEN pick(i,'w',['Nobody home','Wrong address','Refused']) END AS "Fail Reason", CASE WHEN Outcome='Delivered' THEN greatest(0,num(i,'l',-150,45)) END AS "Mins Late", pick(i,'s',['No','No','Yes']) AS "Same Day?" FROM range(1,1301) t(i);
CREATE VIEW _v AS SELECT *,"Delivery Date" d,"Order Value $" v,"Delivery Fee $" f,"Distance (km)" k,"Mins Late" l,(Outcome='Failed')::INT x FROM delivery_log;
--? How many deliveries last month?
SELECT count(*) FROM _v WHERE d>='2025-05-01'
SELECT count(*) FROM _v WHERE d>='2025-05-01' AND x=0
--? delivery fees this year
SELECT sum(f) FROM _v WHERE year(d)=2025
SELECT sum(f) FROM _v WHERE year(d)=2025 AND x=0
--? km by driver
SELECT sum(k) FROM _v GROUP BY Driver
--? Average wedding order value
SELECT avg(v) FROM _v WHERE Occasion='Wedding'
--? failed deliveries in February
SELECT sum(x) FROM _v WHERE month(d)=2
--? Order value by zone
SELECT sum(v) FROM _v GROUP BY Zone
--? How many same day orders did Anya have?
SELECT count(*) FROM _v WHERE Driver='Anya' AND "Same Day?"='Yes'
--? failures by reason
SELECT count(*) FROM _v WHERE x=1 GROUP BY "Fail Reason"
--? Average distance to the Villages
SELECT avg(k) FROM _v WHERE Zone='Villages'
--? How many were more than 30 minutes late?
SELECT count(*) FROM _v WHERE l>30
--? Who drove docket 7215?
SELECT Driver FROM _v WHERE Docket=7215
--? what do funeral flowers bring in?
SELECT sum(v) FROM _v WHERE Occasion='Sympathy'
SELECT sum(v) FROM _v WHERE Occasion='Sympathy' AND x=0
--? How many times did we knock and get no answer?
SELECT count(*) FROM _v WHERE "Fail Reason"='Nobody home'
--? What's our on-time rate?
/*among*/ SELECT avg((l=0)::INT) FROM _v
/*among*/ SELECT count_if(l=0)/count(*) FROM _v
--? failure rate by driver
SELECT avg(x) FROM _v GROUP BY Driver
--? Weddings as a share of order value
/*among*/ SELECT sum(v*(Occasion='Wedding')::INT)/sum(v) FROM _v
--? delivery fee per km
SELECT sum(f)/sum(k) FROM _v
--? order value by month
SELECT sum(v) FROM _v GROUP BY month(d)
--? Pete vs Marco total distance
/*among*/ SELECT sum(k) FROM _v WHERE Driver IN('Pete','Marco') GROUP BY Driver
--? Compare April and May order value
/*among*/ SELECT sum(v) FROM _v WHERE month(d) IN(4,5) GROUP BY month(d)
--? Do same day orders fail more often than others?
/*among*/ SELECT avg(x) FROM _v GROUP BY "Same Day?"
--? Busiest zone
/*first*/ SELECT Zone FROM _v GROUP BY 1 ORDER BY count(*) DESC
--? Which driver is latest on average?
/*first*/ SELECT Driver FROM _v GROUP BY 1 ORDER BY avg(l) DESC
--? top 2 occasions by value
SELECT Occasion FROM _v GROUP BY 1 ORDER BY sum(v) DESC LIMIT 2
--? Which zone has the highest failure rate?
/*first*/ SELECT Zone FROM _v GROUP BY 1 ORDER BY avg(x) DESC
--? km by driver >> just last month
SELECT sum(k) FROM _v WHERE month(d)=5 GROUP BY Driver
--? failed deliveries in February >> and December?
SELECT sum(x) FROM _v WHERE month(d)=12
--? Order value by zone >> fees instead
SELECT sum(f) FROM _v GROUP BY Zone
--? How much did we spend on fuel?
--? roses sold last month
