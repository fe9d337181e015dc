-- today: 2025-04-10
-- weight: 3
CREATE TABLE occ_wages AS WITH o AS (FROM (VALUES ('Registered Nurses','Healthcare',86,30),('Pharmacists','Healthcare',132,4),('Dental Hygienists','Healthcare',84,2),('Home Health Aides','Healthcare',32,25),('Electricians','Construction',62,8),('Plumbers','Construction',60,5),('Carpenters','Construction',55,7),('Roofers','Construction',49,2),('Software Developers','Technology',126,15),('Data Analysts','Technology',88,4),('Network Administrators','Technology',93,3),('Cashiers','Sales',29,31),('Real Estate Agents','Sales',56,2),('Retail Salespersons','Sales',33,36),('Cooks','Food Service',34,14),('Bartenders','Food Service',31,7),('Waiters and Waitresses','Food Service',30,22),('Heavy Truck Drivers','Transportation',54,20),('Bus Drivers','Transportation',47,4),('Airline Pilots','Transportation',190,1),('Elementary School Teachers','Education',63,14),('Librarians','Education',64,1),('Accountants','Business',79,14),('Loan Officers','Business',70,3)) t(n,g,w,e)), a AS (FROM (VALUES ('Denver',1.12,1.6),('Boise',.92,.4),('Phoenix',1.0,2.2),('Seattle',1.3,2.0),('Portland',1.14,1.2),('Reno',.98,.3),('Tucson',.88,.4),('Spokane',1.02,.3),('Albuquerque',.9,.4)) t(m,p,s))
SELECT m METRO, (11+hash(g)%40)::VARCHAR||'-'||num(n,'c',1000,9099) OCC_CD, n OCCUPATION, g OCC_FAMILY, (e*s*num(n||m,'e',850,1150))::INT EMP_TOTAL, (EMP_TOTAL*num(n||m,'p',4,40)/100)::INT EMP_PT, EMP_TOTAL-EMP_PT EMP_FT, (w*p*num(n||m,'w',940,1060))::INT ANN_MEDIAN, (ANN_MEDIAN*num(n||m,'m',102,114)/100)::INT ANN_MEAN, (ANN_MEDIAN*.68)::INT ANN_P10, (ANN_MEDIAN*num(n||m,'9',135,170)/100)::INT ANN_P90, round(ANN_MEDIAN/2080,2) HRLY_MEDIAN, (EMP_TOTAL*num(n||m,'o',5,18)/100)::INT ANN_OPENINGS, round(rnd(n||m,'g')*24-5,2) PROJ_GROWTH_PCT, (EMP_TOTAL*num(n||m,'u',1,30)/100)::INT UNION_MEMBERS FROM o,a;
--? median salary for electricians in Denver
SELECT ANN_MEDIAN FROM occ_wages WHERE OCCUPATION='Electricians' AND METRO='Denver'
--? How many registered nurses are there?
SELECT sum(EMP_TOTAL) FROM occ_wages WHERE OCCUPATION='Registered Nurses'
--? employment by metro
SELECT sum(EMP_TOTAL) FROM occ_wages GROUP BY METRO
--? Annual openings in construction
SELECT sum(ANN_OPENINGS) FROM occ_wages WHERE OCC_FAMILY='Construction'
--? hourly wage for cooks by city
SELECT HRLY_MEDIAN FROM occ_wages WHERE OCCUPATION='Cooks'
--? how many occupations are covered
SELECT count(DISTINCT OCCUPATION) FROM occ_wages
--? union members in Seattle
SELECT sum(UNION_MEMBERS) FROM occ_wages WHERE METRO='Seattle'
--? What do truckers make in Reno?
SELECT ANN_MEDIAN FROM occ_wages WHERE OCCUPATION='Heavy Truck Drivers' AND METRO='Reno'
SELECT ANN_MEAN FROM occ_wages WHERE OCCUPATION='Heavy Truck Drivers' AND METRO='Reno'
--? how many people work in tech in Portland
SELECT sum(EMP_TOTAL) FROM occ_wages WHERE OCC_FAMILY='Technology' AND METRO='Portland'
--? Where are plumbers paid best?
/*first*/ SELECT METRO FROM occ_wages WHERE OCCUPATION='Plumbers' ORDER BY ANN_MEDIAN DESC
/*first*/ SELECT METRO FROM occ_wages WHERE OCCUPATION='Plumbers' ORDER BY ANN_MEAN DESC
--? most common job in Tucson
/*first*/ SELECT OCCUPATION FROM occ_wages WHERE METRO='Tucson' ORDER BY EMP_TOTAL DESC
--? which jobs pay six figures in Phoenix?
SELECT OCCUPATION FROM occ_wages WHERE METRO='Phoenix' AND ANN_MEDIAN>=100000
SELECT OCCUPATION FROM occ_wages WHERE METRO='Phoenix' AND ANN_MEAN>=100000
--? What share of cashiers are part time?
/*among*/ SELECT sum(EMP_PT)/sum(EMP_TOTAL) FROM occ_wages WHERE OCCUPATION='Cashiers'
--? unionization rate by metro
SELECT sum(UNION_MEMBERS)/sum(EMP_TOTAL) FROM occ_wages GROUP BY METRO
--? healthcare's share of jobs in Boise
/*among*/ SELECT sum(EMP_TOTAL) FILTER(OCC_FAMILY='Healthcare')/sum(EMP_TOTAL) FROM occ_wages WHERE METRO='Boise'
--? software developer median pay, Seattle vs Denver
/*among*/ SELECT ANN_MEDIAN FROM occ_wages WHERE OCCUPATION='Software Developers' AND METRO IN ('Seattle','Denver')
--? Are there more carpenters than electricians?
/*among*/ SELECT sum(EMP_TOTAL) FROM occ_wages WHERE OCCUPATION IN ('Carpenters','Electricians') GROUP BY OCCUPATION
--? gap between the 90th and 10th percentile for accountants in Spokane
/*among*/ SELECT ANN_P90-ANN_P10 FROM occ_wages WHERE OCCUPATION='Accountants' AND METRO='Spokane'
/*among*/ SELECT ANN_P90,ANN_P10 FROM occ_wages WHERE OCCUPATION='Accountants' AND METRO='Spokane'
--? 5 fastest growing occupations in Denver
SELECT OCCUPATION FROM occ_wages WHERE METRO='Denver' ORDER BY PROJ_GROWTH_PCT DESC LIMIT 5
--? Which occupation has the most openings?
/*first*/ SELECT OCCUPATION FROM occ_wages GROUP BY 1 ORDER BY sum(ANN_OPENINGS) DESC
--? median salary for electricians in Denver >> and roofers?
SELECT ANN_MEDIAN FROM occ_wages WHERE OCCUPATION='Roofers' AND METRO='Denver'
--? How many registered nurses are there? >> full time only
SELECT sum(EMP_FT) FROM occ_wages WHERE OCCUPATION='Registered Nurses'
--? Annual openings in construction >> split by occupation
SELECT sum(ANN_OPENINGS) FROM occ_wages WHERE OCC_FAMILY='Construction' GROUP BY OCCUPATION
--? gender pay gap for pharmacists
--? What do lawyers earn in Denver?
