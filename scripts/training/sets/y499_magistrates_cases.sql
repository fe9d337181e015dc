-- today: 2025-07-07
-- weight: 3
CREATE TABLE courts AS FROM (VALUES (1450,'Ashford','East',4),(1462,'Brampton','North',6),(1477,'Colwick','East',3),(1503,'Denby','West',5),(1519,'Exley','North',2)) t(court_code,court_name,circuit,courtrooms);
CREATE TABLE offences AS FROM (VALUES ('RT01','Speeding','Motoring'),('RT07','Drink driving','Motoring'),('RT12','No insurance','Motoring'),('TH02','Shoplifting','Theft'),('TH09','Burglary','Theft'),('VA03','Common assault','Violence'),('DR04','Cannabis possession','Drugs')) t(offence_code,offence,offence_group);
CREATE TABLE disposals AS FROM (VALUES ('FN','Fine'),('CO','Community order'),('CU','Custody'),('AQ','Acquitted'),('WD','Withdrawn')) t(disposal_code,disposal);
CREATE TABLE _c AS SELECT i,DATE '2023-01-03'+num(i,'d',0,909)::INT AS d,pick(i,'c',[1462,1503,1450,1477,1519]) AS c,num(i,'n',20,170)+CASE WHEN c=1477 THEN 40 ELSE 0 END AS n,d+n::INT<=DATE '2025-06-30' AS done FROM range(2800) t(i);
CREATE TABLE cases AS SELECT 'MC'||(230000+i) AS case_urn,d AS received_date,CASE WHEN done THEN d+n::INT END AS completed_date,c AS court_code,pick(i,'o',['RT01','TH02','VA03','RT12','RT07','DR04','TH09']) AS offence_code,num(i,'a',18,66) AS defendant_age,pick(i,'s',['Male','Male','Female']) AS defendant_sex,CASE WHEN rnd(i,'p')<0.7 THEN 'Guilty' ELSE 'Not guilty' END AS plea,CASE WHEN rnd(i,'l')<0.45 THEN 'Y' ELSE 'N' END AS legal_aid,pick(i,'j',[0,1,2,3,4]) AS adjournments,CASE WHEN done THEN 'Completed' ELSE 'Open' END AS case_status,CASE WHEN NOT done THEN NULL WHEN plea='Not guilty' AND rnd(i,'q')<0.45 THEN pick(i,'w',['AQ','WD']) WHEN offence_code IN ('RT01','RT12') THEN 'FN' ELSE pick(i,'x',['FN','CO','CU']) END AS disposal_code,CASE WHEN disposal_code='FN' THEN num(i,'f',8,90)*10 END AS fine_gbp,CASE WHEN done THEN n END AS days_to_completion FROM _c;
--? How many cases did we receive last month?
SELECT count(*) FROM cases WHERE received_date>='2025-06-01'
--? Total fines by court
SELECT sum(fine_gbp) FROM cases GROUP BY court_code
--? average fine for speeding
SELECT avg(fine_gbp) FROM cases WHERE offence_code='RT01'
--? cases by offence group
SELECT count(*) FROM cases JOIN offences USING(offence_code) GROUP BY offence_group
--? How many cases were completed in 2024?
SELECT count(*) FROM cases WHERE year(completed_date)=2024
--? Shoplifting cases at Denby
SELECT count(*) FROM cases WHERE offence_code='TH02' AND court_code=1503
--? Average age of drink driving defendants
SELECT avg(defendant_age) FROM cases WHERE offence_code='RT07'
--? How big is our backlog?
SELECT count(*) FROM cases WHERE case_status='Open'
--? How many people went to prison?
SELECT count(*) FROM cases WHERE disposal_code='CU'
--? Which court is slowest?
/*first*/ SELECT court_name FROM cases JOIN courts USING(court_code) GROUP BY 1 ORDER BY avg(days_to_completion) DESC
--? how long does a burglary take to get through
SELECT avg(days_to_completion) FROM cases WHERE offence_code='TH09'
--? how many cases got put off at least once
SELECT count(*) FROM cases WHERE adjournments>0
--? Guilty plea rate by court
SELECT avg((plea='Guilty')::INT) FROM cases GROUP BY court_code
--? What share of defendants get legal aid?
/*among*/ SELECT avg((legal_aid='Y')::INT) FROM cases
--? What percent of completed cases were withdrawn?
/*among*/ SELECT avg((disposal_code='WD')::INT) FROM cases WHERE case_status='Completed'
--? cases received by month this year
SELECT count(*) FROM cases WHERE year(received_date)=2025 GROUP BY month(received_date)
--? Do men get bigger fines than women?
/*among*/ SELECT avg(fine_gbp) FROM cases GROUP BY defendant_sex
--? Motoring cases received, 2023 vs 2024
/*among*/ SELECT count(*) FROM cases WHERE offence_code LIKE 'RT%' AND year(received_date)<2025 GROUP BY year(received_date)
--? Top 3 offences
SELECT offence,count(*) FROM cases JOIN offences USING(offence_code) GROUP BY 1 ORDER BY 2 DESC LIMIT 3
--? Which circuit has the most open cases?
/*first*/ SELECT circuit FROM cases JOIN courts USING(court_code) WHERE case_status='Open' GROUP BY 1 ORDER BY count(*) DESC
--? average fine for speeding >> and for no insurance?
SELECT avg(fine_gbp) FROM cases WHERE offence_code='RT12'
--? How many cases were completed in 2024? >> by disposal
SELECT count(*) FROM cases WHERE year(completed_date)=2024 GROUP BY disposal_code
--? cases by offence group >> just Brampton
SELECT count(*) FROM cases JOIN offences USING(offence_code) WHERE court_code=1462 GROUP BY offence_group
--? How many cases went to appeal?
--? Which magistrate hears the most cases?
