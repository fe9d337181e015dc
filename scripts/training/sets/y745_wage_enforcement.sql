-- today: 2024-10-10
-- weight: 3
CREATE TABLE naics_lookup AS FROM (VALUES (722511,'Full-Service Restaurants','Food Services'),(722513,'Limited-Service Restaurants','Food Services'),(236118,'Residential Remodelers','Construction'),(238160,'Roofing Contractors','Construction'),(621610,'Home Health Care Services','Health Care'),(623110,'Nursing Care Facilities','Health Care'),(721110,'Hotels and Motels','Accommodation'),(561720,'Janitorial Services','Support Services'),(115115,'Farm Labor Contractors','Agriculture')) t(naic_cd,"naics_code_description","sector_nm");
CREATE TABLE district_offices AS FROM (VALUES ('D11','Houston','TX','Southwest'),('D12','Phoenix','AZ','Southwest'),('D21','Atlanta','GA','Southeast'),('D22','Miami','FL','Southeast'),('D31','Chicago','IL','Midwest'),('D32','Columbus','OH','Midwest')) t(do_cd,"do_nm",st_cd,"region_nm");
CREATE TABLE compliance_actions AS SELECT 1900000+i AS case_id, ['Apex','Bluebird','Cardinal','Dynamo','Evergreen','Frontier','Goldstar','Horizon','Imperial','Keystone','Lonestar','Monarch'][1+j%12]||' '||['Bistro','Burgers','Remodeling','Roofing','Home Care','Manor','Inn','Cleaning','Harvesting'][k] AS "trade_nm", [722511,722513,236118,238160,621610,623110,721110,561720,115115][k] AS naic_cd, pick(i,'o',['D11','D22','D31','D21','D12','D32']) AS do_cd, cl-num(i,'du',20,320)::INT AS "case_open_dt", cl AS "case_concl_dt", pick(i,'src',['Complaint','Directed']) AS "case_origin", CASE WHEN v THEN pick(i,'v',['Overtime','Minimum Wage','Recordkeeping','Tip Retention','Child Labor']) ELSE 'No Violation' END AS "primary_violtn", CASE WHEN v THEN (1+rnd(i,'e')**3*80)::INT ELSE 0 END AS "ee_violtd_cnt", "ee_violtd_cnt"*num(i,'vc',1,2) AS "case_violtn_cnt", CASE WHEN "primary_violtn" IN ('Recordkeeping','Child Labor') THEN 0 ELSE round("ee_violtd_cnt"*(150+rnd(i,'b')*2200),2) END AS "back_wages_atp_amt", CASE WHEN rnd(i,'l')<.3 THEN "back_wages_atp_amt" ELSE 0 END AS "liquidated_dmg_amt", CASE WHEN "primary_violtn"='Child Labor' OR (v AND rnd(i,'c')<.2) THEN num(i,'cm',8,400)*100 ELSE 0 END AS "civil_penalty_assd_amt", CASE WHEN v AND rnd(i,'r')<.13 THEN 'Y' ELSE 'N' END AS "repeat_violator_ind", num(i,'h',6,120) AS "invstgr_hrs" FROM (SELECT i, pick(i,'k',[1,2,3,4,5,6,7,8,9]) k, num(i,'j',0,11) j, DATE '2021-01-04'+num(i,'d',0,1365)::INT cl, rnd(i,'vv')<.8 v FROM range(1,1501) t(i));
--? Total back wages this year
SELECT sum("back_wages_atp_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE year("case_concl_dt")=2024
--? How many cases did we close last month?
SELECT count(*) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "case_concl_dt">='2024-09-01'
--? back wages by sector
SELECT sum("back_wages_atp_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) GROUP BY "sector_nm"
--? child labor cases in 2023
SELECT count(*) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "primary_violtn"='Child Labor' AND year("case_concl_dt")=2023
SELECT count(*) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "primary_violtn"='Child Labor' AND year("case_open_dt")=2023
--? Penalties assessed by the Houston office
SELECT sum("civil_penalty_assd_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "do_nm"='Houston'
--? cases per region
SELECT count(*) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) GROUP BY "region_nm"
--? Average back wages on an overtime case
SELECT avg("back_wages_atp_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "primary_violtn"='Overtime'
--? liquidated damages in construction
SELECT sum("liquidated_dmg_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "sector_nm"='Construction'
--? How many workers got shorted by hotels?
SELECT sum("ee_violtd_cnt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "naics_code_description" LIKE 'Hotels%'
SELECT sum("ee_violtd_cnt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "naics_code_description" LIKE 'Hotels%' AND "back_wages_atp_amt">0
--? how much did we fine people last year
SELECT sum("civil_penalty_assd_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE year("case_concl_dt")=2023
--? How long does an investigation drag on, in days?
SELECT avg("case_concl_dt"-"case_open_dt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd)
SELECT median("case_concl_dt"-"case_open_dt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd)
--? which employer owes the most in unpaid pay
/*first*/ SELECT "trade_nm" FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) GROUP BY "trade_nm" ORDER BY sum("back_wages_atp_amt") DESC
--? What share of cases start with a complaint?
/*among*/ SELECT avg(CASE WHEN "case_origin"='Complaint' THEN 1 ELSE 0 END) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd)
--? repeat offender rate by sector
SELECT avg(CASE WHEN "repeat_violator_ind"='Y' THEN 1 ELSE 0 END) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) GROUP BY "sector_nm"
SELECT avg(CASE WHEN "repeat_violator_ind"='Y' THEN 1 ELSE 0 END) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "primary_violtn"<>'No Violation' GROUP BY "sector_nm"
--? What percent of cases found no violation?
/*among*/ SELECT avg(CASE WHEN "primary_violtn"='No Violation' THEN 1 ELSE 0 END) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd)
--? back wages by year
SELECT sum("back_wages_atp_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) GROUP BY year("case_concl_dt")
--? Did Miami close more cases than Chicago this year?
/*among*/ SELECT (SELECT count(*) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "do_nm"='Miami' AND year("case_concl_dt")=2024), (SELECT count(*) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "do_nm"='Chicago' AND year("case_concl_dt")=2024)
/*among*/ SELECT (SELECT count(*) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "do_nm"='Miami' AND year("case_concl_dt")=2024) - (SELECT count(*) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "do_nm"='Chicago' AND year("case_concl_dt")=2024)
--? penalties 2023 compared with 2022
/*among*/ SELECT (SELECT sum("civil_penalty_assd_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE year("case_concl_dt")=2023), (SELECT sum("civil_penalty_assd_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE year("case_concl_dt")=2022)
/*among*/ SELECT (SELECT sum("civil_penalty_assd_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE year("case_concl_dt")=2023) - (SELECT sum("civil_penalty_assd_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE year("case_concl_dt")=2022)
/*among*/ SELECT (SELECT sum("civil_penalty_assd_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE year("case_concl_dt")=2023) / (SELECT sum("civil_penalty_assd_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE year("case_concl_dt")=2022) - 1
--? Top 3 industries by back wages
SELECT "naics_code_description" FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) GROUP BY "naics_code_description" ORDER BY sum("back_wages_atp_amt") DESC LIMIT 3
SELECT "sector_nm" FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) GROUP BY "sector_nm" ORDER BY sum("back_wages_atp_amt") DESC LIMIT 3
--? Which office logged the most investigator hours?
/*first*/ SELECT "do_nm" FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) GROUP BY "do_nm" ORDER BY sum("invstgr_hrs") DESC
--? Total back wages this year >> by office
SELECT sum("back_wages_atp_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE year("case_concl_dt")=2024 GROUP BY "do_nm"
--? Penalties assessed by the Houston office >> and Atlanta
SELECT sum("civil_penalty_assd_amt") FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "do_nm"='Atlanta'
--? cases per region >> minimum wage only
SELECT count(*) FROM compliance_actions JOIN naics_lookup USING(naic_cd) JOIN district_offices USING(do_cd) WHERE "primary_violtn"='Minimum Wage' GROUP BY "region_nm"
--? How many employers appealed?
--? cases by worker's age
