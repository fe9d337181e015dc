-- today: 2025-07-14
-- weight: 3
CREATE TABLE _p AS SELECT n||o||a AS k,(DATE '2022-01-01'+to_months(n::INT))::DATE AS d,o,a,round(b*w*(0.85+rnd(k,'v')*0.3)*(1+0.25*sin((n%12)/1.91))*(1+n/200)) AS v,fee FROM range(42) t(n),(VALUES ('Northport',5200),('Kingsbridge',8100),('Eastham',3600),('Westmere',2700)) u(o,b),(VALUES ('Renewal',1.0,88),('First Adult',0.3,94),('Child',0.45,57),('Lost or Stolen',0.12,110)) x(a,w,fee);
CREATE TABLE passport_statistics AS SELECT d AS period_start,year(d) AS year,'Q'||quarter(d) AS quarter,o AS office,a AS application_type,m AS measure,CASE m WHEN 'Fee income' THEN 'GBP' ELSE 'Number' END AS unit,round(CASE m WHEN 'Applications received' THEN v WHEN 'Passports issued' THEN v*(0.9+rnd(k,'i')*0.1) WHEN 'Applications refused' THEN v*(0.01+rnd(k,'r')*0.02) WHEN 'Complaints' THEN v*rnd(k,'c')*0.008 ELSE v*fee END)::BIGINT AS value,CASE WHEN d>='2025-04-01' THEN 'Provisional' ELSE 'Final' END AS data_status FROM _p,(VALUES ('Applications received'),('Passports issued'),('Applications refused'),('Complaints'),('Fee income')) z(m) ORDER BY 1,4,5,6;
--? How many passports did we issue last month?
SELECT sum(value) FROM passport_statistics WHERE measure='Passports issued' AND period_start='2025-06-01'
--? Applications received by office in 2024
SELECT sum(value) FROM passport_statistics WHERE measure='Applications received' AND year=2024 GROUP BY office
--? fee income this year
SELECT sum(value) FROM passport_statistics WHERE measure='Fee income' AND year=2025
--? Complaints at Eastham in 2023
SELECT sum(value) FROM passport_statistics WHERE measure='Complaints' AND year=2023 AND office='Eastham'
--? child passports issued in 2024
SELECT sum(value) FROM passport_statistics WHERE measure='Passports issued' AND year=2024 AND application_type='Child'
--? Fee income by application type
SELECT sum(value) FROM passport_statistics WHERE measure='Fee income' GROUP BY application_type
--? How many applications were refused in Q1 2025?
SELECT sum(value) FROM passport_statistics WHERE measure='Applications refused' AND year=2025 AND quarter='Q1'
--? How many people did we turn down last year?
SELECT sum(value) FROM passport_statistics WHERE measure='Applications refused' AND year=2024
--? how much money did Northport bring in
SELECT sum(value) FROM passport_statistics WHERE measure='Fee income' AND office='Northport'
--? Which branch is busiest?
/*first*/ SELECT office FROM passport_statistics WHERE measure='Applications received' GROUP BY 1 ORDER BY sum(value) DESC
--? How many people applied to renew this year?
SELECT sum(value) FROM passport_statistics WHERE measure='Applications received' AND year=2025 AND application_type='Renewal'
--? where are customers unhappiest
/*first*/ SELECT office FROM passport_statistics WHERE measure='Complaints' GROUP BY 1 ORDER BY sum(value) DESC
/*first*/ SELECT office FROM passport_statistics GROUP BY 1 ORDER BY sum(value) FILTER(measure='Complaints')/sum(value) FILTER(measure='Applications received') DESC
--? What's the refusal rate?
/*among*/ SELECT sum(value) FILTER(measure='Applications refused')/sum(value) FILTER(measure='Applications received') FROM passport_statistics
/*among*/ SELECT sum(value) FILTER(measure='Applications refused')/sum(value) FILTER(measure IN ('Applications refused','Passports issued')) FROM passport_statistics
--? What share of fee income is renewals?
/*among*/ SELECT sum(value) FILTER(application_type='Renewal')/sum(value) FROM passport_statistics WHERE measure='Fee income'
--? Kingsbridge share of passports issued in 2024
/*among*/ SELECT sum(value) FILTER(office='Kingsbridge')/sum(value) FROM passport_statistics WHERE measure='Passports issued' AND year=2024
--? complaints by year
SELECT sum(value) FROM passport_statistics WHERE measure='Complaints' GROUP BY year
--? Received vs issued this year
/*among*/ SELECT sum(value) FROM passport_statistics WHERE measure IN ('Applications received','Passports issued') AND year=2025 GROUP BY measure
--? Was fee income higher in 2024 than 2023?
/*among*/ SELECT sum(value) FROM passport_statistics WHERE measure='Fee income' AND year IN (2023,2024) GROUP BY year
--? Which office issued the fewest passports?
/*first*/ SELECT office FROM passport_statistics WHERE measure='Passports issued' GROUP BY 1 ORDER BY sum(value)
--? Which application type gets the most complaints?
/*first*/ SELECT application_type FROM passport_statistics WHERE measure='Complaints' GROUP BY 1 ORDER BY sum(value) DESC
--? fee income this year >> by month
SELECT sum(value) FROM passport_statistics WHERE measure='Fee income' AND year=2025 GROUP BY period_start
--? Complaints at Eastham in 2023 >> and Westmere?
SELECT sum(value) FROM passport_statistics WHERE measure='Complaints' AND year=2023 AND office='Westmere'
--? Applications received by office in 2024 >> what about complaints
SELECT sum(value) FROM passport_statistics WHERE measure='Complaints' AND year=2024 GROUP BY office
--? What's the average processing time?
--? How many staff work at Kingsbridge?
