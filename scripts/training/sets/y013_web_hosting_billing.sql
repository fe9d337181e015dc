-- today: 2025-05-05
-- weight: 3
CREATE TABLE tblclients AS SELECT i clientid, ['Acorn','Birch','Cobalt','Dune','Echo','Fable','Gable','Halo','Indigo','Jetty','Koala','Lumen','Mango','Nimbus','Opal','Pixel'][1+i%16]||' '||['Studio','Dental','Legal','Travel','Fitness','Cafe','Realty','Media','Motors','Books'][1+i//16] companyname, pick(i,'c',['Australia','New Zealand','Singapore','United Kingdom']) country, DATE '2021-01-01'+num(i,'d',0,1080)::INT datecreated, pick(i,'g',['Retail','Agency','Reseller']) clientgroup FROM range(160) t(i);
CREATE TABLE tblservices AS SELECT 3000+i serviceid, floor(rnd(i,'c')**1.3*160)::INT clientid, ['Starter Hosting','Business Hosting','Managed WordPress','Cloud VPS','Dedicated Server','Email Only'][p] productname, pick(i,'s',['syd-01','syd-02','akl-01','sgp-01']) servername, [8,19,35,64,220,4][p]+num(i,'x',0,3)*2 monthlyfee, pick(i,'st',['Active','Active','Active','Active','Cancelled','Suspended']) servicestatus, num(i,'du',1,[10,40,30,160,900,8][p]) diskusagegb FROM (SELECT i,pick(i,'p',[1,2,3,4,5,6]) p FROM range(340) t(i));
CREATE TABLE tblinvoices AS SELECT 20000+i invoicenum, clientid, serviceid, DATE '2024-01-01'+num(i,'d',0,485)::INT invoicedate, invoicedate+14 duedate, monthlyfee*pick(i,'m',[1,1,1,3]) subtotal, round(subtotal*.1,2) tax, subtotal+tax total, pick(i,'st',['Paid','Paid','Paid','Paid','Paid','Paid','Paid','Paid','Paid','Paid','Unpaid','Refunded']) status, CASE WHEN status<>'Unpaid' THEN least(DATE '2025-05-03',invoicedate+floor(rnd(i,'pd')**2*28)::INT) END datepaid, pick(i,'pm',['stripe','paypal','banktransfer']) paymentmethod FROM (SELECT i,3000+num(i,'s',0,339) serviceid FROM range(2500) t(i)) JOIN tblservices USING(serviceid);
--? How much did we invoice last month?
SELECT sum(total) FROM tblinvoices WHERE invoicedate>='2025-04-01'
SELECT sum(subtotal) FROM tblinvoices WHERE invoicedate>='2025-04-01'
--? active services by product
SELECT count(*) FROM tblservices WHERE servicestatus='Active' GROUP BY productname
--? How many clients do we have in New Zealand?
SELECT count(*) FROM tblclients WHERE country='New Zealand'
--? number of unpaid invoices
SELECT count(*) FROM tblinvoices WHERE status='Unpaid'
--? Tax billed in 2024
SELECT sum(tax) FROM tblinvoices WHERE year(invoicedate)=2024
SELECT sum(tax) FROM tblinvoices WHERE year(invoicedate)=2024 AND status<>'Refunded'
--? average monthly fee for Cloud VPS
SELECT avg(monthlyfee) FROM tblservices WHERE productname='Cloud VPS'
SELECT avg(monthlyfee) FROM tblservices WHERE productname='Cloud VPS' AND servicestatus='Active'
--? What have we billed Birch Studio in total?
SELECT sum(total) FROM tblinvoices JOIN tblclients USING(clientid) WHERE companyname='Birch Studio'
--? disk usage by server
SELECT sum(diskusagegb) FROM tblservices GROUP BY servername
--? How much have we refunded this year?
SELECT sum(total) FROM tblinvoices WHERE status='Refunded' AND year(invoicedate)=2025
SELECT sum(total) FROM tblinvoices WHERE status='Refunded' AND year(datepaid)=2025
--? Invoice totals by country
SELECT sum(total) FROM tblinvoices JOIN tblclients USING(clientid) GROUP BY country
--? suspended services for resellers
SELECT count(*) FROM tblservices JOIN tblclients USING(clientid) WHERE servicestatus='Suspended' AND clientgroup='Reseller'
--? Who owes us the most?
/*first*/ SELECT companyname FROM tblinvoices JOIN tblclients USING(clientid) WHERE status='Unpaid' GROUP BY 1 ORDER BY sum(total) DESC
--? what's our MRR right now
SELECT sum(monthlyfee) FROM tblservices WHERE servicestatus='Active'
--? What percentage of services have been cancelled?
/*among*/ SELECT avg((servicestatus='Cancelled')::INT) FROM tblservices
--? share of invoices paid late
/*among*/ SELECT avg((datepaid>duedate)::INT) FROM tblinvoices
/*among*/ SELECT avg((datepaid>duedate)::INT) FROM tblinvoices WHERE status='Paid'
/*among*/ SELECT count(*) FILTER(datepaid>duedate)/count(*) FROM tblinvoices
--? What share of our billing comes from dedicated servers?
/*among*/ SELECT sum(total) FILTER(productname='Dedicated Server')/sum(total) FROM tblinvoices JOIN tblservices USING(serviceid)
--? refund rate by payment method
SELECT avg((status='Refunded')::INT) FROM tblinvoices GROUP BY paymentmethod
SELECT sum(total) FILTER(status='Refunded')/sum(total) FROM tblinvoices GROUP BY paymentmethod
--? Invoiced total by month this year
SELECT sum(total) FROM tblinvoices WHERE year(invoicedate)=2025 GROUP BY month(invoicedate)
--? new clients per year
SELECT count(*) FROM tblclients GROUP BY year(datecreated)
--? Is the average invoice bigger for agencies than resellers?
/*among*/ SELECT avg(total) FROM tblinvoices JOIN tblclients USING(clientid) WHERE clientgroup<>'Retail' GROUP BY clientgroup
--? billing Q1 2025 vs Q1 2024
/*among*/ SELECT sum(total) FROM tblinvoices WHERE quarter(invoicedate)=1 GROUP BY year(invoicedate)
/*among*/ SELECT sum(subtotal) FROM tblinvoices WHERE quarter(invoicedate)=1 GROUP BY year(invoicedate)
--? Top 5 clients by amount invoiced
SELECT companyname FROM tblinvoices JOIN tblclients USING(clientid) GROUP BY 1 ORDER BY sum(total) DESC LIMIT 5
--? Which server hosts the most active services?
/*first*/ SELECT servername FROM tblservices WHERE servicestatus='Active' GROUP BY 1 ORDER BY count(*) DESC
--? which product brings in the least
/*first*/ SELECT productname FROM tblinvoices JOIN tblservices USING(serviceid) GROUP BY 1 ORDER BY sum(total)
--? Most used payment method this year
/*first*/ SELECT paymentmethod FROM tblinvoices WHERE year(invoicedate)=2025 GROUP BY 1 ORDER BY count(*) DESC
--? number of unpaid invoices >> what are they worth?
SELECT sum(total) FROM tblinvoices WHERE status='Unpaid'
--? How many clients do we have in New Zealand? >> Singapore?
SELECT count(*) FROM tblclients WHERE country='Singapore'
--? active services by product >> on syd-02 only
SELECT count(*) FROM tblservices WHERE servicestatus='Active' AND servername='syd-02' GROUP BY productname
--? What was our uptime last month?
--? support tickets per client
