-- today: 2025-06-04
CREATE TABLE _c AS SELECT i, ['Acorn','Birch','Cobalt','Delta','Ember','Fjord','Granite','Helix','Indigo','Jasper','Kite','Lumen','Maple','Nimbus','Onyx','Pylon','Quartz','Ridge','Slate','Tundra'][1+i%20]||' '||['Labs','Legal','Dental','Media','Foods','Freight','Homes','Studio','Energy','Travel','Capital','Clinics','Print','Motors','Farms','Robotics','Design','Audio','Sports','Books','Marine','Events','Optics','Steel','Textiles','Games','Hotels','Tools','Water','Aero'][1+i//20] nm, DATE '2023-01-03'+num(i,'d',0,878)::INT sd, pick(i,'p',['Starter','Team','Business','Enterprise']) p, CASE p WHEN 'Starter' THEN num(i,'s',2,6) WHEN 'Team' THEN num(i,'s',5,20) WHEN 'Business' THEN num(i,'s',15,60) ELSE num(i,'s',50,240) END seats, CASE p WHEN 'Starter' THEN 9 WHEN 'Team' THEN 15 WHEN 'Business' THEN 22 ELSE 31 END u, sd+num(i,'x',20,120)::INT xd, if(xd<'2025-06-01' AND rnd(i,'e')<.6,if(rnd(i,'f')<.75,ceil(seats*.3),-ceil(seats*.2)),0)::INT dx, xd+num(i,'c',10,400)::INT c0, if(c0<'2025-06-01' AND rnd(i,'h')<.38,c0,NULL) cd FROM range(600) t(i);
CREATE TABLE customers AS SELECT 'cus_'||(1000+i) "Customer ID",nm "Company",pick(i,'k',['United States','United Kingdom','Canada','Australia','Germany']) "Country",p "Plan",pick(i,'b',['Monthly','Annual']) "Billing Cycle",seats+dx "Seats",if(cd IS NOT NULL,'Cancelled',if(rnd(i,'pd')<.05,'Past Due','Active')) "Status",sd "Subscriber Since",cd "Cancellation Date",if(cd IS NULL,(seats+dx)*u,0) "Current MRR",if(cd IS NULL,NULL,pick(i,'r',['Price','Missing features','Switched vendor','Went out of business'])) "Cancellation Reason" FROM _c;
CREATE TABLE _m AS SELECT *,strftime(d,'%Y%m')::INT m FROM (SELECT i,nm,p,sd d,'New Business' k,seats q,seats*u v FROM _c UNION ALL SELECT i,nm,p,xd,if(dx>0,'Expansion','Contraction'),dx,dx*u FROM _c WHERE dx<>0 UNION ALL SELECT i,nm,p,cd,'Churn',-seats-dx,-(seats+dx)*u FROM _c WHERE cd IS NOT NULL);
CREATE TABLE mrr_movements AS SELECT row_number() OVER (ORDER BY d,i) "Activity ID",d "Date",'cus_'||(1000+i) "Customer ID",k "Movement Type",q "Seat Change",v "MRR Change",v*12 "ARR Change",'USD' "Currency" FROM _m ORDER BY 1;
CREATE VIEW _k AS SELECT *,"Current MRR" v FROM customers;
--? What's our MRR?
SELECT sum(v) FROM _k 
SELECT sum(v) FROM _k WHERE Status='Active'
--? active customers by plan
SELECT count(*) FROM _k WHERE Status='Active' GROUP BY Plan
SELECT count(*) FROM _k WHERE Status<>'Cancelled' GROUP BY Plan
--? new business MRR last month
SELECT sum(v) FROM _m WHERE k='New Business' AND m=202505
--? How many customers cancelled this year?
SELECT count(*) FROM _c WHERE year(cd)=2025
--? average seats on Enterprise
SELECT avg(Seats) FROM _k WHERE Plan='Enterprise' 
SELECT avg(Seats) FROM _k WHERE Plan='Enterprise' AND Status='Active'
SELECT avg(Seats) FROM _k WHERE Plan='Enterprise' AND v>0
--? MRR change by movement type in 2024
SELECT sum(v) FROM _m WHERE year(d)=2024 GROUP BY k
--? what plan is Cobalt Legal on
SELECT p FROM _c WHERE nm='Cobalt Legal'
--? How many new logos in March?
SELECT count(*) FROM _m WHERE k='New Business' AND m=202503
--? who's behind on paying us
SELECT Company FROM _k WHERE Status='Past Due'
SELECT "Customer ID" FROM _k WHERE Status='Past Due'
--? What did upsells add this year?
SELECT sum(v) FROM _m WHERE k='Expansion' AND m>202500
SELECT sum(v)*12 FROM _m WHERE k='Expansion' AND m>202500
--? ARPA
SELECT avg(v) FROM _k WHERE Status='Active'
SELECT avg(v) FROM _k WHERE Status<>'Cancelled'
--? main reason people leave us
/*first*/ SELECT "Cancellation Reason" FROM _k WHERE v=0 GROUP BY 1 ORDER BY count(*) DESC
--? churn rate by plan
SELECT count(cd)/count(*) FROM _c GROUP BY p
--? What share of MRR comes from Enterprise?
/*among*/ SELECT sum(v) FILTER(Plan='Enterprise')/sum(v) FROM _k 
/*among*/ SELECT sum(v) FILTER(Plan='Enterprise')/sum(v) FROM _k WHERE Status='Active'
--? percent of active customers billed annually
/*among*/ SELECT avg(("Billing Cycle"='Annual')::INT) FROM _k WHERE Status='Active'
/*among*/ SELECT avg(("Billing Cycle"='Annual')::INT) FROM _k WHERE Status<>'Cancelled'
--? net new MRR by month this year
SELECT sum(v) FROM _m WHERE m>202500 GROUP BY m
--? new business MRR 2024 vs 2023
/*among*/ SELECT sum(v) FROM _m WHERE k='New Business' AND m<202500 GROUP BY year(d)
--? Is Canada bigger than Australia for MRR?
/*among*/ SELECT sum(v) FROM _k WHERE Country IN ('Canada','Australia')  GROUP BY Country
/*among*/ SELECT sum(v) FROM _k WHERE Country IN ('Canada','Australia') AND Status='Active' GROUP BY Country
--? Top 5 customers by MRR
SELECT Company FROM _k ORDER BY v DESC LIMIT 5
--? Which month did we lose the most MRR to churn?
/*first*/ SELECT strftime(d,'%Y-%m') FROM _m WHERE k='Churn' GROUP BY 1 ORDER BY sum(v)
/*first*/ SELECT date_trunc('month',d)::DATE FROM _m WHERE k='Churn' GROUP BY 1 ORDER BY sum(v)
--? What's our MRR? >> by country
SELECT sum(v) FROM _k  GROUP BY Country
SELECT sum(v) FROM _k WHERE Status='Active' GROUP BY Country
--? How many customers cancelled this year? >> and last year
SELECT count(*) FROM _c WHERE year(cd)=2024
--? Top 5 customers by MRR >> what do they add up to?
SELECT sum(v) FROM (FROM _k ORDER BY v DESC LIMIT 5)
--? What's our CAC?
--? trial to paid conversion last month
