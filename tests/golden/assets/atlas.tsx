<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="atlas" tilewidth="16" tileheight="16" tilecount="117" columns="13">
  <image source="atlas.png" width="208" height="144"/>
  <wangsets>
    <wangset name="#f4be3c" type="corner" tile="0">
      <wangcolor name="#f4be3c" color="#f4be3c" tile="0" probability="1"/>
      <wangtile tileid="0" wangid="0,0,0,1,0,0,0,0"/>
      <wangtile tileid="1" wangid="0,0,0,1,0,1,0,0"/>
      <wangtile tileid="2" wangid="0,1,0,1,0,0,0,0"/>
      <wangtile tileid="3" wangid="0,1,0,1,0,1,0,0"/>
      <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
      <wangtile tileid="5" wangid="0,0,0,0,0,1,0,0"/>
      <wangtile tileid="6" wangid="0,0,0,0,0,1,0,1"/>
      <wangtile tileid="7" wangid="0,0,0,1,0,1,0,1"/>
      <wangtile tileid="8" wangid="0,1,0,0,0,0,0,0"/>
      <wangtile tileid="9" wangid="0,1,0,0,0,0,0,1"/>
      <wangtile tileid="10" wangid="0,1,0,1,0,0,0,1"/>
      <wangtile tileid="11" wangid="0,0,0,0,0,0,0,1"/>
      <wangtile tileid="12" wangid="0,1,0,0,0,1,0,1"/>
    </wangset>
    <wangset name="#5096dc" type="corner" tile="13">
      <wangcolor name="#5096dc" color="#5096dc" tile="13" probability="1"/>
      <wangtile tileid="13" wangid="0,0,0,1,0,0,0,0"/>
      <wangtile tileid="14" wangid="0,0,0,1,0,1,0,0"/>
      <wangtile tileid="15" wangid="0,1,0,1,0,0,0,0"/>
      <wangtile tileid="16" wangid="0,1,0,1,0,1,0,0"/>
      <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1"/>
      <wangtile tileid="18" wangid="0,0,0,0,0,1,0,0"/>
      <wangtile tileid="19" wangid="0,0,0,0,0,1,0,1"/>
      <wangtile tileid="20" wangid="0,0,0,1,0,1,0,1"/>
      <wangtile tileid="21" wangid="0,1,0,0,0,0,0,0"/>
      <wangtile tileid="22" wangid="0,1,0,0,0,0,0,1"/>
      <wangtile tileid="23" wangid="0,1,0,1,0,0,0,1"/>
      <wangtile tileid="24" wangid="0,0,0,0,0,0,0,1"/>
      <wangtile tileid="25" wangid="0,1,0,0,0,1,0,1"/>
    </wangset>
    <wangset name="#6eb95f" type="corner" tile="26">
      <wangcolor name="#6eb95f" color="#6eb95f" tile="26" probability="1"/>
      <wangtile tileid="26" wangid="0,0,0,1,0,0,0,0"/>
      <wangtile tileid="27" wangid="0,0,0,1,0,1,0,0"/>
      <wangtile tileid="28" wangid="0,1,0,1,0,0,0,0"/>
      <wangtile tileid="29" wangid="0,1,0,1,0,1,0,0"/>
      <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1"/>
      <wangtile tileid="31" wangid="0,0,0,0,0,1,0,0"/>
      <wangtile tileid="32" wangid="0,0,0,0,0,1,0,1"/>
      <wangtile tileid="33" wangid="0,0,0,1,0,1,0,1"/>
      <wangtile tileid="34" wangid="0,1,0,0,0,0,0,0"/>
      <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1"/>
      <wangtile tileid="36" wangid="0,1,0,1,0,0,0,1"/>
      <wangtile tileid="37" wangid="0,0,0,0,0,0,0,1"/>
      <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1"/>
    </wangset>
    <wangset name="#a57dd2" type="corner" tile="39">
      <wangcolor name="#a57dd2" color="#a57dd2" tile="39" probability="1"/>
      <wangtile tileid="39" wangid="0,0,0,1,0,0,0,0"/>
      <wangtile tileid="40" wangid="0,0,0,1,0,1,0,0"/>
      <wangtile tileid="41" wangid="0,1,0,1,0,0,0,0"/>
      <wangtile tileid="42" wangid="0,1,0,1,0,1,0,0"/>
      <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1"/>
      <wangtile tileid="44" wangid="0,0,0,0,0,1,0,0"/>
      <wangtile tileid="45" wangid="0,0,0,0,0,1,0,1"/>
      <wangtile tileid="46" wangid="0,0,0,1,0,1,0,1"/>
      <wangtile tileid="47" wangid="0,1,0,0,0,0,0,0"/>
      <wangtile tileid="48" wangid="0,1,0,0,0,0,0,1"/>
      <wangtile tileid="49" wangid="0,1,0,1,0,0,0,1"/>
      <wangtile tileid="50" wangid="0,0,0,0,0,0,0,1"/>
      <wangtile tileid="51" wangid="0,1,0,0,0,1,0,1"/>
    </wangset>
    <wangset name="#dc322f" type="corner" tile="52">
      <wangcolor name="#dc322f" color="#dc322f" tile="52" probability="1"/>
      <wangtile tileid="52" wangid="0,0,0,1,0,0,0,0"/>
      <wangtile tileid="53" wangid="0,0,0,1,0,1,0,0"/>
      <wangtile tileid="54" wangid="0,1,0,1,0,0,0,0"/>
      <wangtile tileid="55" wangid="0,1,0,1,0,1,0,0"/>
      <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1"/>
      <wangtile tileid="57" wangid="0,0,0,0,0,1,0,0"/>
      <wangtile tileid="58" wangid="0,0,0,0,0,1,0,1"/>
      <wangtile tileid="59" wangid="0,0,0,1,0,1,0,1"/>
      <wangtile tileid="60" wangid="0,1,0,0,0,0,0,0"/>
      <wangtile tileid="61" wangid="0,1,0,0,0,0,0,1"/>
      <wangtile tileid="62" wangid="0,1,0,1,0,0,0,1"/>
      <wangtile tileid="63" wangid="0,0,0,0,0,0,0,1"/>
      <wangtile tileid="64" wangid="0,1,0,0,0,1,0,1"/>
    </wangset>
    <wangset name="#3c4048" type="corner" tile="65">
      <wangcolor name="#3c4048" color="#3c4048" tile="65" probability="1"/>
      <wangtile tileid="65" wangid="0,0,0,1,0,0,0,0"/>
      <wangtile tileid="66" wangid="0,0,0,1,0,1,0,0"/>
      <wangtile tileid="67" wangid="0,1,0,1,0,0,0,0"/>
      <wangtile tileid="68" wangid="0,1,0,1,0,1,0,0"/>
      <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1"/>
      <wangtile tileid="70" wangid="0,0,0,0,0,1,0,0"/>
      <wangtile tileid="71" wangid="0,0,0,0,0,1,0,1"/>
      <wangtile tileid="72" wangid="0,0,0,1,0,1,0,1"/>
      <wangtile tileid="73" wangid="0,1,0,0,0,0,0,0"/>
      <wangtile tileid="74" wangid="0,1,0,0,0,0,0,1"/>
      <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1"/>
      <wangtile tileid="76" wangid="0,0,0,0,0,0,0,1"/>
      <wangtile tileid="77" wangid="0,1,0,0,0,1,0,1"/>
    </wangset>
    <wangset name="#000000" type="corner" tile="78">
      <wangcolor name="#000000" color="#000000" tile="78" probability="1"/>
      <wangtile tileid="78" wangid="0,0,0,1,0,0,0,0"/>
      <wangtile tileid="79" wangid="0,0,0,1,0,1,0,0"/>
      <wangtile tileid="80" wangid="0,1,0,1,0,0,0,0"/>
      <wangtile tileid="81" wangid="0,1,0,1,0,1,0,0"/>
      <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1"/>
      <wangtile tileid="83" wangid="0,0,0,0,0,1,0,0"/>
      <wangtile tileid="84" wangid="0,0,0,0,0,1,0,1"/>
      <wangtile tileid="85" wangid="0,0,0,1,0,1,0,1"/>
      <wangtile tileid="86" wangid="0,1,0,0,0,0,0,0"/>
      <wangtile tileid="87" wangid="0,1,0,0,0,0,0,1"/>
      <wangtile tileid="88" wangid="0,1,0,1,0,0,0,1"/>
      <wangtile tileid="89" wangid="0,0,0,0,0,0,0,1"/>
      <wangtile tileid="90" wangid="0,1,0,0,0,1,0,1"/>
    </wangset>
    <wangset name="#c81e1e" type="corner" tile="91">
      <wangcolor name="#c81e1e" color="#c81e1e" tile="91" probability="1"/>
      <wangtile tileid="91" wangid="0,0,0,1,0,0,0,0"/>
      <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0"/>
      <wangtile tileid="93" wangid="0,1,0,1,0,0,0,0"/>
      <wangtile tileid="94" wangid="0,1,0,1,0,1,0,0"/>
      <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
      <wangtile tileid="96" wangid="0,0,0,0,0,1,0,0"/>
      <wangtile tileid="97" wangid="0,0,0,0,0,1,0,1"/>
      <wangtile tileid="98" wangid="0,0,0,1,0,1,0,1"/>
      <wangtile tileid="99" wangid="0,1,0,0,0,0,0,0"/>
      <wangtile tileid="100" wangid="0,1,0,0,0,0,0,1"/>
      <wangtile tileid="101" wangid="0,1,0,1,0,0,0,1"/>
      <wangtile tileid="102" wangid="0,0,0,0,0,0,0,1"/>
      <wangtile tileid="103" wangid="0,1,0,0,0,1,0,1"/>
    </wangset>
    <wangset name="#1e3cc8" type="corner" tile="104">
      <wangcolor name="#1e3cc8" color="#1e3cc8" tile="104" probability="1"/>
      <wangtile tileid="104" wangid="0,0,0,1,0,0,0,0"/>
      <wangtile tileid="105" wangid="0,0,0,1,0,1,0,0"/>
      <wangtile tileid="106" wangid="0,1,0,1,0,0,0,0"/>
      <wangtile tileid="107" wangid="0,1,0,1,0,1,0,0"/>
      <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1"/>
      <wangtile tileid="109" wangid="0,0,0,0,0,1,0,0"/>
      <wangtile tileid="110" wangid="0,0,0,0,0,1,0,1"/>
      <wangtile tileid="111" wangid="0,0,0,1,0,1,0,1"/>
      <wangtile tileid="112" wangid="0,1,0,0,0,0,0,0"/>
      <wangtile tileid="113" wangid="0,1,0,0,0,0,0,1"/>
      <wangtile tileid="114" wangid="0,1,0,1,0,0,0,1"/>
      <wangtile tileid="115" wangid="0,0,0,0,0,0,0,1"/>
      <wangtile tileid="116" wangid="0,1,0,0,0,1,0,1"/>
    </wangset>
  </wangsets>
</tileset>
