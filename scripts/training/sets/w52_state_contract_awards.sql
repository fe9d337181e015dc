-- today: 2025-07-08
CREATE TABLE vendors AS SELECT 'V'||(500+i) AS vendor_no, ['Summit','Redwood','Pioneer','Beacon','Keystone','Lakeland','Granite','Meridian'][1+i%8]||' '||['Paving Inc','Systems LLC','Health Partners','Consulting Group','Supply Co'][1+i//8] AS vendor_legal_name, pick(i,'s',['OH','OH','MI','PA','VA']) AS vendor_state, if(rnd(i,'b')<.45,'Y','N') AS small_business_ind, if(rnd(i,'w')<.25,'Y','N') AS woman_owned_ind FROM range(40) t(i);
CREATE TABLE agencies AS FROM (VALUES ('DOT','Transportation'),('DOH','Health'),('EDU','Education'),('DOC','Corrections'),('DNR','Natural Resources'),('TAX','Revenue')) t(agency_cd,agency_name);
CREATE TABLE awards AS SELECT 'CT-'||(20000+i) AS contract_no, pick(i,'a',['DOT','DOH','EDU','DOC','DNR','TAX']) AS agency_cd, 'V'||(500+v) AS vendor_no, ['Construction','Information Technology','Medical Services','Professional Services','Goods'][1+v//8] AS commodity_group, DATE '2021-07-01'+num(i,'d',0,1460)::INT AS award_date, year(award_date+184) AS fiscal_year, award_date+num(i,'e',120,1100)::INT AS end_date, pick(i,'m',['Competitive Bid','RFP','Sole Source','Emergency']) AS procurement_method, if(procurement_method IN ('Sole Source','Emergency'),1,num(i,'o',2,8)) AS offers_received, round(8000+rnd(i,'v')**4*2400000,-1) AS original_amt, round(original_amt*if(rnd(i,'x')<.25,1+rnd(i,'y')*.6,1),-1) AS current_amt, round(current_amt*least(1,(DATE '2025-07-01'-award_date)/(end_date-award_date))*(.85+rnd(i,'p')*.15),2) AS paid_to_date, CASE WHEN rnd(i,'t')<.03 THEN 'Terminated' WHEN end_date<'2025-07-01' THEN 'Expired' ELSE 'Active' END AS contract_status FROM (SELECT i,num(i,'vv',0,39) v FROM range(1300) t(i));
--? How many active contracts do we have?
SELECT count(*) FROM awards WHERE contract_status='Active'
--? paid to date by agency
SELECT sum(paid_to_date) FROM awards GROUP BY agency_cd
--? contracts awarded last month
SELECT count(*) FROM awards WHERE award_date>='2025-06-01'
SELECT contract_no FROM awards WHERE award_date>='2025-06-01'
--? Total contract value for FY2024
SELECT sum(current_amt) FROM awards WHERE fiscal_year=2024
SELECT sum(original_amt) FROM awards WHERE fiscal_year=2024
--? How much have we paid Beacon Paving?
SELECT sum(paid_to_date) FROM awards WHERE vendor_no='V503'
--? average number of offers on an RFP
SELECT avg(offers_received) FROM awards WHERE procurement_method='RFP'
--? how many vendors are woman owned
SELECT count(*) FROM vendors WHERE woman_owned_ind='Y'
--? How many no-bid deals did we sign?
SELECT count(*) FROM awards WHERE procurement_method='Sole Source'
SELECT count(*) FROM awards WHERE procurement_method IN ('Sole Source','Emergency')
--? what have the prisons spent
SELECT sum(paid_to_date) FROM awards WHERE agency_cd='DOC'
--? Who gets the most money from us?
/*first*/ SELECT vendor_legal_name FROM awards JOIN vendors USING(vendor_no) GROUP BY 1 ORDER BY sum(paid_to_date) DESC
/*first*/ SELECT vendor_legal_name FROM awards JOIN vendors USING(vendor_no) GROUP BY 1 ORDER BY sum(current_amt) DESC
--? how many deals ended up costing more than first agreed
SELECT count(*) FROM awards WHERE current_amt>original_amt
--? How many agreements run out next month?
SELECT count(*) FROM awards WHERE end_date BETWEEN '2025-08-01' AND '2025-08-31'
SELECT count(*) FROM awards WHERE end_date BETWEEN '2025-08-01' AND '2025-08-31' AND contract_status='Active'
--? What share of contract value goes to small businesses?
/*among*/ SELECT sum(current_amt) FILTER(small_business_ind='Y')/sum(current_amt) FROM awards JOIN vendors USING(vendor_no)
/*among*/ SELECT sum(original_amt) FILTER(small_business_ind='Y')/sum(original_amt) FROM awards JOIN vendors USING(vendor_no)
--? percent of contracts that are sole source, by agency
SELECT avg((procurement_method='Sole Source')::INT) FROM awards GROUP BY agency_cd
--? termination rate
/*among*/ SELECT avg((contract_status='Terminated')::INT) FROM awards
--? emergency contracts by fiscal year
SELECT count(*) FROM awards WHERE procurement_method='Emergency' GROUP BY fiscal_year
--? Has Health paid out more than Education?
/*among*/ SELECT sum(paid_to_date) FROM awards WHERE agency_cd IN ('DOH','EDU') GROUP BY agency_cd
--? original vs current amount on construction
/*among*/ SELECT sum(original_amt),sum(current_amt) FROM awards WHERE commodity_group='Construction'
--? Top 5 vendors by current amount
SELECT vendor_legal_name FROM awards JOIN vendors USING(vendor_no) GROUP BY 1 ORDER BY sum(current_amt) DESC LIMIT 5
--? which agency has the fewest contracts
/*first*/ SELECT agency_name FROM awards JOIN agencies USING(agency_cd) GROUP BY 1 ORDER BY count(*)
/*first*/ SELECT agency_cd FROM awards GROUP BY 1 ORDER BY count(*)
--? How many active contracts do we have? >> what are they worth?
SELECT sum(current_amt) FROM awards WHERE contract_status='Active'
--? paid to date by agency >> IT only
SELECT sum(paid_to_date) FROM awards WHERE commodity_group='Information Technology' GROUP BY agency_cd
--? Top 5 vendors by current amount >> just for Transportation
SELECT vendor_legal_name FROM awards JOIN vendors USING(vendor_no) WHERE agency_cd='DOT' GROUP BY 1 ORDER BY sum(current_amt) DESC LIMIT 5
--? How many vendors are veteran owned?
--? which buyer approved the most contracts
