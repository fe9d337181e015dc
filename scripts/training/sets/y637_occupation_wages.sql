-- today: 2024-05-06
-- weight: 3
CREATE TABLE _o AS FROM (VALUES ('29-1141','Registered Nurses','Healthcare',86,21),('29-1051','Pharmacists','Healthcare',132,2.2),('29-1292','Dental Hygienists','Healthcare',87,1.4),('29-1123','Physical Therapists','Healthcare',99,1.6),('15-1252','Software Developers','Computer and Mathematical',130,11),('15-2051','Data Scientists','Computer and Mathematical',108,1.3),('15-1232','Computer User Support Specialists','Computer and Mathematical',59,4.5),('47-2111','Electricians','Construction and Extraction',61,4.7),('47-2152','Plumbers, Pipefitters, and Steamfitters','Construction and Extraction',62,2.9),('47-2031','Carpenters','Construction and Extraction',56,4.6),('53-3032','Heavy and Tractor-Trailer Truck Drivers','Transportation',54,13),('53-2011','Airline Pilots, Copilots, and Flight Engineers','Transportation',205,.6),('35-3031','Waiters and Waitresses','Food Preparation and Serving',32,15),('35-2014','Cooks, Restaurant','Food Preparation and Serving',35,9),('35-3011','Bartenders','Food Preparation and Serving',31,4.6),('41-2011','Cashiers','Sales',29,22),('41-2031','Retail Salespersons','Sales',33,24),('13-2011','Accountants and Auditors','Business and Financial',80,9.5),('13-1071','Human Resources Specialists','Business and Financial',67,5.9),('23-1011','Lawyers','Legal',146,4.8),('23-2011','Paralegals and Legal Assistants','Legal',61,2.3),('25-2021','Elementary School Teachers, Except Special Education','Education',64,9.3)) t(c,o,g,w,e);
CREATE TABLE _a AS FROM (VALUES ('Denver-Aurora-Lakewood, CO','CO',1570,1.08),('Austin-Round Rock, TX','TX',1230,1.02),('Houston-The Woodlands-Sugar Land, TX','TX',3150,1.0),('Seattle-Tacoma-Bellevue, WA','WA',2070,1.25),('Phoenix-Mesa-Scottsdale, AZ','AZ',2280,.99),('Boston-Cambridge-Nashua, MA-NH','MA',2740,1.2),('Tampa-St. Petersburg-Clearwater, FL','FL',1400,.93),('Miami-Fort Lauderdale-West Palm Beach, FL','FL',2700,.96),('San Diego-Carlsbad, CA','CA',1520,1.19),('Fresno, CA','CA',400,1.04),('Columbus, OH','OH',1070,.95),('Boise City, ID','ID',360,.89)) t(a,s,n,f);
CREATE TABLE metro_wage_estimates AS SELECT num(a,'a',10000,49000) AREA,a AREA_TITLE,s PRIM_STATE,c OCC_CODE,o OCC_TITLE,g MAJOR_GROUP,round(n*e*(.7+.6*rnd(a||c,'e')),-1)::INT TOT_EMP,round(1+14*rnd(a||c,'p'),1) EMP_PRSE,round(TOT_EMP/n,3) JOBS_1000,round(JOBS_1000/e,2) LOC_QUOTIENT,round(w*1000*f*(.92+.16*rnd(a||c,'w')),-1)::INT A_MEDIAN,round(A_MEDIAN*(1.02+.1*rnd(a||c,'m')),-1)::INT A_MEAN,round(A_MEDIAN*(.65+.1*rnd(a||c,'1')),-1)::INT A_PCT10,round(A_MEDIAN*(1.35+.3*rnd(a||c,'9')),-1)::INT A_PCT90,CASE WHEN c NOT IN ('25-2021','53-2011') THEN round(A_MEAN/2080,2) END H_MEAN,CASE WHEN H_MEAN>0 THEN round(A_MEDIAN/2080,2) END H_MEDIAN,round(.5+4*rnd(a||c,'q'),1) MEAN_PRSE FROM _a,_o ORDER BY 2,4;
--? How many nurses work in Denver?
SELECT TOT_EMP FROM metro_wage_estimates WHERE OCC_CODE='29-1141' AND AREA_TITLE LIKE 'Denver%'
--? median salary for software developers in Austin
SELECT A_MEDIAN FROM metro_wage_estimates WHERE OCC_CODE='15-1252' AND AREA_TITLE LIKE 'Austin%'
--? Healthcare employment by metro area
SELECT sum(TOT_EMP) FROM metro_wage_estimates WHERE MAJOR_GROUP='Healthcare' GROUP BY AREA
--? Average hourly wage for electricians in Phoenix
SELECT H_MEAN FROM metro_wage_estimates WHERE OCC_TITLE='Electricians' AND AREA_TITLE LIKE 'Phoenix%'
--? total truck drivers in Texas
SELECT sum(TOT_EMP) FROM metro_wage_estimates WHERE OCC_CODE='53-3032' AND PRIM_STATE='TX'
--? How many occupations are covered?
SELECT count(DISTINCT OCC_CODE) FROM metro_wage_estimates
--? Accountant median annual pay by city
SELECT A_MEDIAN FROM metro_wage_estimates WHERE OCC_CODE='13-2011'
--? Which jobs in Boise have a median salary over 100k?
SELECT OCC_TITLE FROM metro_wage_estimates WHERE AREA_TITLE LIKE 'Boise%' AND A_MEDIAN>100000
--? What would we have to pay an HR person in Tampa?
SELECT A_MEDIAN FROM metro_wage_estimates WHERE OCC_CODE='13-1071' AND AREA_TITLE LIKE 'Tampa%'
SELECT A_MEAN FROM metro_wage_estimates WHERE OCC_CODE='13-1071' AND AREA_TITLE LIKE 'Tampa%'
--? what do the top 10% of attorneys make in Boston
SELECT A_PCT90 FROM metro_wage_estimates WHERE OCC_TITLE='Lawyers' AND AREA_TITLE LIKE 'Boston%'
--? Where is it cheapest to hire data scientists?
/*first*/ SELECT AREA_TITLE FROM metro_wage_estimates WHERE OCC_CODE='15-2051' ORDER BY A_MEDIAN
/*first*/ SELECT AREA_TITLE FROM metro_wage_estimates WHERE OCC_CODE='15-2051' ORDER BY A_MEAN
--? What's the most common job in Miami?
/*first*/ SELECT OCC_TITLE FROM metro_wage_estimates WHERE AREA_TITLE LIKE 'Miami%' ORDER BY TOT_EMP DESC
--? What share of software developers are in Seattle?
/*among*/ SELECT sum(TOT_EMP) FILTER(PRIM_STATE='WA')/sum(TOT_EMP) FROM metro_wage_estimates WHERE OCC_CODE='15-1252'
--? nurses as a percent of all healthcare workers
/*among*/ SELECT sum(TOT_EMP) FILTER(OCC_CODE='29-1141')/sum(TOT_EMP) FROM metro_wage_estimates WHERE MAJOR_GROUP='Healthcare'
--? Bartenders per thousand jobs in San Diego
SELECT JOBS_1000 FROM metro_wage_estimates WHERE OCC_TITLE='Bartenders' AND AREA_TITLE LIKE 'San Diego%'
--? Do plumbers earn more than carpenters in Columbus?
/*among*/ SELECT A_MEDIAN FROM metro_wage_estimates WHERE OCC_CODE IN ('47-2152','47-2031') AND PRIM_STATE='OH'
/*among*/ SELECT A_MEAN FROM metro_wage_estimates WHERE OCC_CODE IN ('47-2152','47-2031') AND PRIM_STATE='OH'
--? Pharmacist median salary, Fresno vs Houston
/*among*/ SELECT A_MEDIAN FROM metro_wage_estimates WHERE OCC_TITLE='Pharmacists' AND (AREA_TITLE LIKE 'Fresno%' OR AREA_TITLE LIKE 'Houston%')
--? Are there more cashiers in Florida or California?
/*among*/ SELECT sum(TOT_EMP) FROM metro_wage_estimates WHERE OCC_TITLE='Cashiers' AND PRIM_STATE IN ('FL','CA') GROUP BY PRIM_STATE
--? 3 best paid jobs in Seattle
SELECT OCC_TITLE FROM metro_wage_estimates WHERE PRIM_STATE='WA' ORDER BY A_MEDIAN DESC LIMIT 3
SELECT OCC_TITLE FROM metro_wage_estimates WHERE PRIM_STATE='WA' ORDER BY A_MEAN DESC LIMIT 3
--? Which metro has the most teachers?
/*first*/ SELECT AREA_TITLE FROM metro_wage_estimates WHERE OCC_CODE='25-2021' ORDER BY TOT_EMP DESC
--? median salary for software developers in Austin >> what about Boston
SELECT A_MEDIAN FROM metro_wage_estimates WHERE OCC_CODE='15-1252' AND PRIM_STATE='MA'
--? How many nurses work in Denver? >> and their median hourly wage?
SELECT H_MEDIAN FROM metro_wage_estimates WHERE OCC_CODE='29-1141' AND PRIM_STATE='CO'
--? total truck drivers in Texas >> by metro
SELECT TOT_EMP FROM metro_wage_estimates WHERE OCC_CODE='53-3032' AND PRIM_STATE='TX'
--? What do electricians make in Chicago?
--? How many open vacancies are there for nurses?
