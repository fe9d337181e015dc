-- today: 2024-06-05
-- weight: 3
CREATE TABLE _c AS SELECT i, pick(i,'t',[1,2,3,4,5,6,7,8]) t, DATE '2022-06-01'+num(i,'d',0,730)::INT d, 2+floor(rnd(i,'l')**2*[40,30,20,60,90,120,200,80][t])::INT l, d+l<=DATE '2024-05-31' AND rnd(i,'o')>.1 cl, CASE WHEN rnd(i,'f')<.35 THEN num(i,'ff',1,10)*[25,75,100,50,75,100,200,150][t] ELSE 0 END f FROM range(1,2501) r(i);
CREATE TABLE housing_code_enforcement_cases AS SELECT 'CE-'||year(d)||'-'||(10000+i) case_number, d case_established_date, CASE WHEN cl THEN d+l END case_resolution_date, CASE WHEN cl THEN 'CLOSED' ELSE 'OPEN' END case_status, ['HIGH GRASS AND WEEDS','INADEQUATE HEAT/HOT WATER','ILLEGAL DUMPING','INOPERABLE VEHICLE','PEST INFESTATION','MOLD/WATER INTRUSION','VACANT UNSECURED STRUCTURE','PEELING LEAD-BASED PAINT'][t] nov_description, '14-'||(300+t*3) ordinance_section, CASE WHEN t IN (2,8) THEN 'CLASS C - IMMEDIATELY HAZARDOUS' WHEN t IN (5,6,7) THEN 'CLASS B - HAZARDOUS' ELSE 'CLASS A - MINOR' END violation_class, pick(i,'s',['311 CALL','MOBILE APP','PROACTIVE SWEEP','COUNCIL REFERRAL']) origin_of_complaint, num(i,'a',10,2900)||' '||pick(i,'st',['VINE ST','PROSPECT AVE','TROOST AVE','E 31ST ST','PASEO BLVD']) violation_address, num(i,'z',64108,64114) zip_code, num(i,'cd',1,6) council_district, pick(i,'w',['METRO RENTALS LLC','KEYSTONE PROPERTY MGMT','LAND BANK AUTHORITY','BRIXTON HOLDINGS LP','HALE FAMILY TRUST','SUNSET APARTMENTS INC','J & R INVESTMENTS','NORTHLAND REIT']) owner_of_record, pick(i,'n',['BAKER, T','SANTOS, M','WRIGHT, D','LEUNG, A','PRICE, K']) assigned_officer, num(i,'r',0,4) reinspection_count, CASE WHEN cl THEN l END days_to_resolution, CASE WHEN cl THEN pick(i,'dp',['VOLUNTARY COMPLIANCE','VOLUNTARY COMPLIANCE','ABATED BY CITY','REFERRED TO MUNICIPAL COURT']) END final_disposition, f civil_penalty_imposed, CASE WHEN cl AND rnd(i,'p')<.7 THEN f ELSE 0 END amount_paid, f-amount_paid balance_due FROM _c;
--? How many cases are still open?
SELECT count(*) FROM housing_code_enforcement_cases WHERE case_status='OPEN'
--? new cases last month
SELECT count(*) FROM housing_code_enforcement_cases WHERE case_established_date>='2024-05-01'
--? Total fines issued in 2023
SELECT sum(civil_penalty_imposed) FROM housing_code_enforcement_cases WHERE year(case_established_date)=2023
--? mold complaints by district
SELECT count(*) FROM housing_code_enforcement_cases WHERE nov_description LIKE 'MOLD%' GROUP BY council_district
--? How many cases did we close in April?
SELECT count(*) FROM housing_code_enforcement_cases WHERE case_resolution_date BETWEEN '2024-04-01' AND '2024-04-30'
--? open cases per inspector
SELECT count(*) FROM housing_code_enforcement_cases WHERE case_status='OPEN' GROUP BY assigned_officer
--? how many lead paint cases in 64110
SELECT count(*) FROM housing_code_enforcement_cases WHERE nov_description LIKE '%LEAD%' AND zip_code=64110
--? How much has Metro Rentals paid?
SELECT sum(amount_paid) FROM housing_code_enforcement_cases WHERE owner_of_record LIKE 'METRO%'
--? Which landlord owes us the most?
/*first*/ SELECT owner_of_record FROM housing_code_enforcement_cases GROUP BY 1 ORDER BY sum(balance_due) DESC
--? how long does it take to get things fixed
SELECT avg(days_to_resolution) FROM housing_code_enforcement_cases
SELECT median(days_to_resolution) FROM housing_code_enforcement_cases
--? How many junk car complaints this year?
SELECT count(*) FROM housing_code_enforcement_cases WHERE nov_description LIKE 'INOP%' AND year(case_established_date)=2024
--? how much money is still uncollected
SELECT sum(balance_due) FROM housing_code_enforcement_cases
--? What percent of fines have we collected?
/*among*/ SELECT sum(amount_paid)/sum(civil_penalty_imposed) FROM housing_code_enforcement_cases
--? share of cases that come through 311
/*among*/ SELECT avg((origin_of_complaint='311 CALL')::INT) FROM housing_code_enforcement_cases
--? What percent of closed cases went to court?
/*among*/ SELECT avg((final_disposition LIKE '%COURT')::INT) FROM housing_code_enforcement_cases WHERE case_status='CLOSED'
--? illegal dumping by month in 2023
SELECT count(*) FROM housing_code_enforcement_cases WHERE nov_description='ILLEGAL DUMPING' AND year(case_established_date)=2023 GROUP BY month(case_established_date)
--? Does Santos close cases faster than Baker?
/*among*/ SELECT avg(days_to_resolution) FROM housing_code_enforcement_cases WHERE assigned_officer IN ('SANTOS, M','BAKER, T') GROUP BY assigned_officer
--? cases opened Q1 2024 vs Q1 2023
/*among*/ SELECT count(*) FROM housing_code_enforcement_cases WHERE quarter(case_established_date)=1 GROUP BY year(case_established_date)
--? top 3 problems people report
SELECT nov_description FROM housing_code_enforcement_cases GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Which zip has the most no-heat cases?
/*first*/ SELECT zip_code FROM housing_code_enforcement_cases WHERE nov_description LIKE '%HEAT%' GROUP BY 1 ORDER BY count(*) DESC
--? How many cases are still open? >> only class C
SELECT count(*) FROM housing_code_enforcement_cases WHERE case_status='OPEN' AND violation_class LIKE 'CLASS C%'
--? How much has Metro Rentals paid? >> and what do they still owe?
SELECT sum(balance_due) FROM housing_code_enforcement_cases WHERE owner_of_record LIKE 'METRO%'
--? new cases last month >> by source
SELECT count(*) FROM housing_code_enforcement_cases WHERE case_established_date>='2024-05-01' GROUP BY origin_of_complaint
--? How many tenants were evicted?
--? average rent at properties with open cases
