-- today: 2024-10-03
CREATE TABLE job_sheet AS SELECT 'J-'||(2000+i) job_no, DATE '2023-04-01'+(i*540//900)::INT call_date, pick(i,'t',['Leak repair','Boiler service','Blocked drain','Tap replacement','Radiator fit','Boiler install']) job_type, if(job_type IN ('Leak repair','Blocked drain') AND rnd(i,'e')<.4,'Y','N') emergency, call_date+if(emergency='Y',0,num(i,'w',1,8))::INT job_date, pick(i,'c',['Oakfield Lettings','Mrs Patel','Crown Inn','Harbour Homes','Mr Doyle','St Annes School','Bloom Cafe','Ms Okafor','Redrow Flats','Mr Lindqvist','Vale Dental','Mrs Hughes']) customer, CASE WHEN customer LIKE 'M%' THEN 'Domestic' WHEN customer IN ('Oakfield Lettings','Harbour Homes','Redrow Flats') THEN 'Landlord' ELSE 'Commercial' END cust_type, pick(customer,'a',['Headingley','Otley','Pudsey','Morley','Horsforth']) area, pick(i,'p',['Dave','Kieran','Marek','Sam']) engineer, if(job_type='Boiler install',num(i,'h',14,28),num(i,'h',1,8))/2 labour_hrs, labour_hrs*if(emergency='Y',90,55) labour_charge, round(if(job_type='Boiler install',900+rnd(i,'m')*900,rnd(i,'m')*130),2) parts_charge, round(labour_charge+parts_charge,2) net_total, round(net_total*.2,2) vat, round(net_total+vat,2) invoice_total, CASE WHEN emergency='N' THEN round(net_total*(.85+rnd(i,'q')*.35)) END quoted_net, job_date+30 due_date, CASE WHEN rnd(i,'u')<.95 AND job_date+num(i,'pd',0,48)::INT<='2024-10-02' THEN job_date+num(i,'pd',0,48)::INT END date_paid, if(date_paid IS NULL,'Unpaid','Paid') pay_status, (rnd(i,'cb')<.07)::INT callback FROM range(1,901) t(i);
--? how much are we owed
SELECT sum(invoice_total) FROM job_sheet WHERE pay_status='Unpaid'
--? jobs per engineer
SELECT count(*) FROM job_sheet GROUP BY engineer
--? VAT on jobs done in Q2 2024
SELECT sum(vat) FROM job_sheet WHERE job_date BETWEEN '2024-04-01' AND '2024-06-30'
--? average invoice for a boiler install
SELECT avg(invoice_total) FROM job_sheet WHERE job_type='Boiler install'
--? who owes us the most
/*first*/ SELECT customer FROM job_sheet WHERE pay_status='Unpaid' GROUP BY 1 ORDER BY sum(invoice_total) DESC
--? emergency jobs this year
SELECT count(*) FROM job_sheet WHERE emergency='Y' AND year(job_date)=2024
--? Marek's hours in august 2024
SELECT sum(labour_hrs) FROM job_sheet WHERE engineer='Marek' AND strftime(job_date,'%Y-%m')='2024-08'
--? when was J-2310 due
SELECT due_date FROM job_sheet WHERE job_no='J-2310'
--? top 5 customers by invoice value
SELECT customer,sum(invoice_total) FROM job_sheet GROUP BY 1 ORDER BY 2 DESC LIMIT 5
--? turnover ex vat by job type
SELECT sum(net_total) FROM job_sheet GROUP BY job_type
--? how many blocked drains for landlords
SELECT count(*) FROM job_sheet WHERE job_type='Blocked drain' AND cust_type='Landlord'
--? total parts charged to the Crown Inn
SELECT sum(parts_charge) FROM job_sheet WHERE customer='Crown Inn'
--? which job had the largest invoice
/*first*/ SELECT job_no FROM job_sheet ORDER BY invoice_total DESC
--? invoices over £1000
SELECT count(*) FROM job_sheet WHERE invoice_total>1000
SELECT job_no FROM job_sheet WHERE invoice_total>1000
--? callback rate for each engineer
SELECT avg(callback) FROM job_sheet GROUP BY engineer
--? labour charge per hour worked
SELECT sum(labour_charge)/sum(labour_hrs) FROM job_sheet
SELECT avg(labour_charge/labour_hrs) FROM job_sheet
--? domestic vs commercial average invoice
/*among*/ SELECT avg(invoice_total) FROM job_sheet WHERE cust_type<>'Landlord' GROUP BY cust_type
--? What proportion of net revenue is parts?
/*among*/ SELECT sum(parts_charge)/sum(net_total) FROM job_sheet
--? invoiced by month 2024
SELECT sum(invoice_total) FROM job_sheet WHERE year(job_date)=2024 GROUP BY month(job_date)
--? invoice total july 2024 compared to july 2023
/*among*/ SELECT sum(invoice_total) FROM job_sheet WHERE month(job_date)=7 GROUP BY year(job_date)
--? how many jobs came in over the quote
SELECT count(*) FROM job_sheet WHERE net_total>quoted_net
--? average days from job to payment
SELECT avg(date_paid-job_date) FROM job_sheet
--? how many invoices are overdue right now
SELECT count(*) FROM job_sheet WHERE date_paid IS NULL AND due_date<'2024-10-03'
--? how many jobs did we do on weekends
SELECT count(*) FROM job_sheet WHERE isodow(job_date)>5
--? how much are we owed >> split by customer type
SELECT sum(invoice_total) FROM job_sheet WHERE pay_status='Unpaid' GROUP BY cust_type
--? Marek's hours in august 2024 >> same for Dave
SELECT sum(labour_hrs) FROM job_sheet WHERE engineer='Dave' AND strftime(job_date,'%Y-%m')='2024-08'
--? jobs per engineer >> emergencies only
SELECT count(*) FROM job_sheet WHERE emergency='Y' GROUP BY engineer
--? miles driven by Kieran
--? which boiler brand do we install most
--? how many quotes did customers turn down
